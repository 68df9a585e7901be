package dev.breadth.cli;

import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Command;
import dev.breadth.engine.CommandParser;
import dev.breadth.engine.Failures;
import dev.breadth.engine.Progress;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.Runner;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.output.Destination;
import dev.breadth.file.output.NotingSink;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.picture.DrawingSink;
import dev.breadth.file.picture.PictureFiles;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code breadth SOLVER [QUESTION] [FILE] [OPTIONS]}. */
public record SolveCommand(
    Terminal terminal, Catalog catalog, Progress progress, Cancellation cancellation) {
  /** The options that this adapter adds to every solver. */
  static final List<Option<?>> OPTIONS =
      Stream.concat(OutputOptions.OF_SOLVERS.stream(), GlobalOptions.ALL.stream()).toList();

  int run(List<String> typed) {
    List<String> words =
        GlobalOptions.isGiven(SharedOptions.SPARK, typed)
            ? SparkCommand.allowingFolder(typed)
            : typed;
    Command command = new CommandParser(catalog, OPTIONS).parse(words);
    if (command.options().has(SharedOptions.SPARK)
        && command.solver().options().contains(SharedOptions.SPARK)) {
      return SparkCommand.run(command, words, terminal);
    }
    FileAccess files = terminal.files().reportingTo(progress);
    if (command.file().isPresent() && !Files.exists(files.resolve(command.file().get()))) {
      CommandParser.requireNoMisspelledQuestion(command);
    }
    try (Destination destination =
        new Destination(command.options(), files, terminal.out(), terminal::tell)) {
      destination.unfinished().ifPresent(files.outputs()::add);
      Runner.Ending ending =
          run(
              command.withDefaults(OutputOptions.implied(command.question(), command.options())),
              files,
              destination);
      files.outputs().requireNoClash();
      destination.commit(ending.isIncomplete());
      return ExitCode.of(ending.worst());
    }
  }

  private Runner.Ending run(Command command, FileAccess files, ResultSink sink) {
    ResultSink results = new NotingSink(drawing(command.options(), files, sink), files.log());
    try {
      return new Runner(cancellation, progress)
          .run(command, new FileInputs(catalog, files), results);
    } catch (OutputException unwritable) {
      throw unwritable;
    } catch (RuntimeException | Error thrown) {
      throw Failures.of(thrown, command.solver()); // States are named only while they are written.
    }
  }

  private ResultSink drawing(Options options, FileAccess files, ResultSink sink) {
    Optional<String> picture = options.get(CommonOptions.DRAW);
    if (picture.isEmpty()) {
      return sink;
    }
    Optional<Path> output = OutputOptions.file(options).map(files::resolve);
    if (!picture.get().equals(DrawingSink.TERMINAL)) {
      return DrawingSink.inFiles(
          sink, PictureFiles.forCommand(picture.get(), output, files), terminal::tell);
    }
    boolean isOutForPrograms =
        output.isEmpty() && OutputOptions.format(options) != OutputFormat.TEXT;
    return isOutForPrograms
        ? DrawingSink.inTerminal(
            sink, terminal.err()::print, terminal.errHasColor(), terminal::tell)
        : DrawingSink.inTerminal(sink, terminal::print, terminal.outHasColor(), terminal::tell);
  }
}
