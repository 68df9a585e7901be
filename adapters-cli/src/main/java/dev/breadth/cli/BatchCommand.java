package dev.breadth.cli;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.StatusCounts;
import dev.breadth.file.batch.BatchRun;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code breadth batch FILE}. */
public record BatchCommand(
    Terminal terminal, Catalog catalog, Cancellation cancellation, ProgressLine progressLine)
    implements Subcommand {
  public static final String NAME = "batch";

  private static final Option<Integer> JOBS =
      Option.single(
              "--jobs",
              "N",
              "Lines worked on at once. Default: all cores.",
              Parsers.integer(1, 1024))
          .orElse(Limits.NONE.threads());
  private static final Option<Boolean> RESUME =
      Option.flag("--resume", "With --output: go on from FILE.partial, after a kill.");
  private static final Option<?> FORMAT =
      Option.single(
              OutputOptions.FORMAT.name(),
              "json",
              "A batch's results are always JSON.",
              Parsers.text())
          .optional();
  private static final List<Option<?>> FOR_EVERY_LINE =
      List.of(
          CommonOptions.THREADS,
          CommonOptions.TIMEOUT,
          CommonOptions.MAX_STATES,
          CommonOptions.STATS);

  @Inject
  public BatchCommand {}

  @Override
  public Usage usage() {
    return new Usage(
        "batch FILE",
        "Answer a solver command on each line of FILE, in JSON; - answers lines as they arrive.",
        Stream.concat(
                Stream.of(JOBS, RESUME, OutputOptions.OUTPUT, FORMAT, OutputOptions.JSON),
                FOR_EVERY_LINE.stream())
            .toList(),
        List.of(
            "breadth batch examples/questions.txt",
            "breadth batch examples/questions.txt --output answers.json --resume",
            "echo line --from 5 --to 17 | breadth batch -"));
  }

  @Override
  public int run(Options options, List<String> operands) {
    if (operands.size() > 1) {
      throw new BadInputException("batch takes one file, not " + operands.size());
    }
    OutputOptions.requireJson(options);
    catalog.solvers(); // A wrong --plugins is one mistake, not one for each line.
    Optional<String> output = OutputOptions.file(options);
    if (output.isEmpty() && options.get(RESUME)) {
      throw new BadInputException("--resume needs the --output FILE of the run to go on with");
    }
    String file = operands.isEmpty() ? Inputs.STANDARD_INPUT : operands.getFirst();
    FileAccess files = terminal.files();
    BatchRun batch =
        new BatchRun(
            file, options.only(FOR_EVERY_LINE), options.get(JOBS), files, catalog, cancellation);
    Supplier<StatusCounts> work =
        () -> {
          output.ifPresentOrElse(
              name -> batch.writeTo(files.resolve(name), options.get(RESUME)),
              () -> batch.writeTo(terminal.out()));
          return batch.counts();
        };
    boolean isWatched = progressLine.isShown() && !file.equals(Inputs.STANDARD_INPUT);
    StatusCounts counts =
        isWatched ? progressLine.progress().during(batch.task(), work) : work.get();
    if (cancellation.getAsBoolean()) {
      terminal.tell(
          "interrupted after "
              + counts.summary()
              + (output.isPresent() ? "; --resume goes on from here" : ""));
      return ExitCode.of(counts.worst().worseOf(Status.LIMIT));
    }
    if (progressLine.isShown() || output.isPresent()) {
      terminal.tell(counts.summary());
    }
    return ExitCode.of(counts.worst());
  }
}
