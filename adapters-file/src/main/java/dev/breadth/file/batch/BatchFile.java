package dev.breadth.file.batch;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Batch;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Command;
import dev.breadth.engine.CommandParser;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.Syntax;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.file.output.JsonWriter;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.picture.Gallery;
import dev.breadth.file.picture.PictureFiles;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands of a batch file. A line can ask a solver a question, and nothing else. */
final class BatchFile {
  private final String file;
  private final FileAccess access;
  private final FileAccess lineAccess;
  private final Catalog catalog;
  private final InputCache cache;
  private final CommandParser parser;
  private final Options defaults;

  /** {@code defaults} apply to each line that does not set them itself. */
  BatchFile(String file, FileAccess access, Catalog catalog, InputCache cache, Options defaults) {
    this.file = file;
    this.access = access;
    this.lineAccess = access.besideBatchFile(file);
    this.catalog = catalog;
    this.cache = cache;
    this.parser = new CommandParser(catalog, OutputOptions.ALL);
    this.defaults = defaults;
  }

  /** The commands on the lines after {@code linesDone}. */
  Series<Batch.Entry<Spool>> entriesAfter(long linesDone) {
    Lines lines = access.lines(file);
    AtomicLong linesRead = new AtomicLong();
    return lines.derive(() -> nextEntry(lines, linesRead)).keep(entry -> entry.line() > linesDone);
  }

  /** A line that cannot be read is an entry too, which fails when its turn comes. */
  private Optional<Batch.Entry<Spool>> nextEntry(Lines lines, AtomicLong linesRead) {
    Optional<Line> next;
    try {
      do {
        linesRead.incrementAndGet();
        next = lines.next();
      } while (next.isPresent() && BatchWords.isSkipped(next.get().text()));
    } catch (BadInputException unreadable) {
      Supplier<Command> failing =
          () -> {
            throw unreadable;
          };
      return Optional.of(new LineEntry(linesRead.get(), failing));
    }
    return next.map(line -> new LineEntry(linesRead.get(), () -> parse(line)));
  }

  private Command parse(Line line) {
    try {
      List<String> words = BatchWords.split(line.text());

      if (words.size() > 1 && words.get(0).equals("breadth")) {
        words.remove(0);
      }
      requireNoOutputAsInput(words);
      Command command = parser.parse(words.isEmpty() ? List.of("") : words);
      OutputOptions.requireJson(command.options());
      if (command.options().has(OutputOptions.OUTPUT)) {
        throw new BadInputException(
            "a line's results go to the batch's own output; leave out --output");
      }
      return command.withDefaults(defaults);
    } catch (BadInputException wrong) {
      throw line.mistake(
          wrong.getMessage()
              + (line.text().contains(" # ") ? "; a comment needs a line of its own" : ""));
    }
  }

  /** Even a line that is wrong, and so reads nothing, may name a file that must not be replaced. */
  private void requireNoOutputAsInput(List<String> words) {
    for (int at = 1; at < words.size(); at++) {
      String word = words.get(at);
      if (lineAccess.outputs().mayBeNamedBy(word)
          && !(at == 1 && parser.isQuestion(words.get(0), word))
          && !Syntax.longName(words.get(at - 1)).equals(OutputOptions.OUTPUT.name())) {
        lineAccess.requireNotAnOutput(word);
      }
    }
  }

  private final class LineEntry implements Batch.Entry<Spool> {
    private final long line;
    private final Supplier<Command> command;
    private volatile Optional<PictureFiles> pictures = Optional.empty();

    LineEntry(long line, Supplier<Command> command) {
      this.line = line;
      this.command = command;
    }

    @Override
    public long line() {
      return line;
    }

    @Override
    public Command command() {
      Command parsed = command.get();
      Optional<String> picture = parsed.options().get(CommonOptions.DRAW);
      if (picture.isPresent()) {
        pictures = Optional.of(PictureFiles.forBatchLine(picture.get(), parsed.file(), lineAccess));
      }
      return parsed;
    }

    @Override
    public Inputs inputs() {
      return new FileInputs(catalog, cache, lineAccess);
    }

    @Override
    public Spool write(Consumer<ResultSink> results) {
      Spool bytes = new Spool();
      try (JsonWriter json = new JsonWriter(bytes, List.of(Field.of("line", line)))) {
        results.accept(pictures.isEmpty() ? json : Gallery.inBatch(json, pictures.get()));
      }
      return bytes;
    }
  }
}
