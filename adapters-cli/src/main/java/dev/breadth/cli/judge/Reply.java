package dev.breadth.cli.judge;

import dev.breadth.cli.Terminal;
import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.output.Destination;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.function.Function;

/**
 * The one result of a command: lines for people, and fields for JSON and CSV.
 *
 * @param stats measurements, which differ from run to run and so are kept apart
 */
record Reply(List<String> lines, List<Field> fields, List<Field> stats) {
  Reply(List<String> lines, List<Field> fields) {
    this(lines, fields, List.of());
  }

  /**
   * Makes a reply and writes it where the output options say. The output file is opened first, so
   * that no work is spent if it cannot be written.
   *
   * @param work gets access to files that refuses to read the output file
   */
  static void send(Terminal terminal, Options options, Function<FileAccess, Reply> work) {
    FileAccess files = terminal.files();
    try (Destination destination =
        new Destination(options, files, terminal.out(), terminal::tell)) {
      Reply reply = work.apply(files);
      Answer answer =
          OutputOptions.format(options) == OutputFormat.TEXT
              ? Answer.facts().laidOutAs(reply.lines)
              : Answer.facts(reply.fields.toArray(Field[]::new));
      destination.begin(Heading.ofFacts());
      destination.accept(Result.of(answer, reply.stats));
      destination.commit(/* isIncomplete= */ false);
    }
  }
}
