package dev.breadth.file.batch;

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
import dev.breadth.file.input.InputLog;
import dev.breadth.file.output.NotingSink;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.picture.DrawingSink;
import dev.breadth.file.picture.PictureFiles;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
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
  private final Function<Path, String> digests;

  /** {@code defaults} apply to each line that does not set them itself. */
  BatchFile(
      String file,
      FileAccess access,
      Catalog catalog,
      InputCache cache,
      Options defaults,
      Function<Path, String> digests) {
    this.file = file;
    this.access = access;
    this.lineAccess = access.besideBatchFile(file);
    this.catalog = catalog;
    this.cache = cache;
    this.parser = new CommandParser(catalog, OutputOptions.OF_SOLVERS);
    this.defaults = defaults;
    this.digests = digests;
  }

  /**
   * The commands on the lines after {@code linesDone}.
   *
   * @param earlierFiles is given the FILE of each line that is passed over, with that line
   */
  Series<Batch.Entry<LineOutput>> entriesAfter(long linesDone, ObjLongConsumer<Path> earlierFiles) {
    Lines lines = access.lines(file);
    AtomicLong linesRead = new AtomicLong();
    return lines
        .derive(() -> nextEntry(lines, linesRead))
        .keep(entry -> {
          if (entry.line <= linesDone) {
            entry.file().ifPresent(input -> earlierFiles.accept(input, entry.line));
          }
          return entry.line > linesDone;
        })
        .map(entry -> entry);
  }

  /** A line that cannot be read is an entry too, which fails when its turn comes. */
  private Optional<LineEntry> nextEntry(Lines lines, AtomicLong linesRead) {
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

      if (words.size() > 1 && words.getFirst().equals("breadth")) {
        words.removeFirst();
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
          && !(at == 1 && parser.isQuestion(words.getFirst(), word))
          && !Syntax.longName(words.get(at - 1)).equals(OutputOptions.OUTPUT.name())) {
        lineAccess.requireNotAnOutput(word);
      }
    }
  }

  private final class LineEntry implements Batch.Entry<LineOutput> {
    private final long line;
    private final Supplier<Command> command;
    private List<InputDigest> inputs = List.of();
    private FileAccess files = lineAccess;
    private Optional<Path> named = Optional.empty();
    private Optional<PictureFiles> pictures = Optional.empty();

    LineEntry(long line, Supplier<Command> command) {
      this.line = line;
      this.command = command;
    }

    /** The line's FILE, if the line is a command and has one. */
    Optional<Path> file() {
      try {
        return command.get().file().map(files::resolve);
      } catch (RuntimeException wrong) {
        return Optional.empty();
      }
    }

    @Override
    public long line() {
      return line;
    }

    @Override
    public Command command() {
      // Made here, since the one thread that makes the entries would hold up the others.
      List<InputDigest> read = new CopyOnWriteArrayList<>();
      inputs = read;
      files =
          lineAccess.loggingTo(
              new InputLog(path -> read.add(new InputDigest(path, digests.apply(path)))));
      Command parsed = command.get();
      named = parsed.file().map(files::resolve);
      pictures =
          parsed
              .options()
              .get(CommonOptions.DRAW)
              .map(name -> PictureFiles.forBatchLine(name, parsed.file(), files));
      return parsed;
    }

    @Override
    public Inputs inputs() {
      return new FileInputs(catalog, cache, files);
    }

    @Override
    public LineOutput write(Consumer<ResultSink> results) {
      Map<String, Spool> drawn = new LinkedHashMap<>();
      PictureFiles.Store store =
          (name, content) -> content.writeTo(drawn.computeIfAbsent(name, _ -> new Spool()));
      Spool bytes =
          LineOutput.json(
              line,
              json -> {
                ResultSink sink =
                    pictures.isEmpty() ? json : DrawingSink.inBatch(json, pictures.get(), store);
                results.accept(new NotingSink(sink, files.log()));
              });
      named.ifPresent(files.log()::add); // Even if the line failed before it read the file.
      return new LineOutput(bytes, drawn.isEmpty() ? Map.of() : drawn, List.copyOf(inputs));
    }
  }
}
