package dev.breadth.cli.judge;

import dev.breadth.cli.Terminal;
import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.output.Destination;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.option.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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
    OutputFormat format = OutputOptions.format(options);
    ResultSink screen = format.writer(terminal.out(), terminal::tell);
    FileAccess files = terminal.files();
    Optional<Path> output = OutputOptions.file(options).map(files::resolve);
    if (output.isEmpty()) {
      work.apply(files).writeTo(screen, format);
      return;
    }
    try (Destination destination = new Destination(output.get(), format, screen, terminal::tell)) {
      files.outputs().add(output.get());
      work.apply(files).writeTo(destination, format);
      destination.commit(/* isIncomplete= */ false);
    }
  }

  private void writeTo(ResultSink sink, OutputFormat format) {
    Answer answer =
        format == OutputFormat.TEXT
            ? Answer.facts().laidOutAs(lines)
            : Answer.facts(fields.toArray(Field[]::new));
    sink.begin(
        new Heading(
            new Question("judge", "A contest problem.", false), false, false, List.of(), "", ""));
    sink.accept(new Result(OptionalLong.empty(), Optional.empty(), answer, stats));
    sink.flush();
  }
}
