package dev.breadth.cli.judge;

import dev.breadth.cli.ExitCode;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.cli.process.ProcessProgram;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.engine.judge.Report;
import dev.breadth.engine.judge.Stress;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.judge.TestFiles;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** {@code breadth stress PROBLEM -- COMMAND...}. */
public record StressCommand(
    Terminal terminal, Catalog catalog, Cancellation cancellation, Progress progress)
    implements Subcommand {
  static final Option<Long> SEED =
      Option.single(
              "--seed",
              "N",
              "The same seed gives the same inputs. Default: 1.",
              Parsers.whole(Long.MIN_VALUE, Long.MAX_VALUE))
          .orElse(1L);
  private static final Option<Integer> CASES =
      Option.single(
              "--cases",
              "N",
              "How many inputs to try. Default: 200.",
              Parsers.integer(1, 1_000_000))
          .orElse(200);
  private static final Option<Duration> TIMEOUT =
      Option.single(
              "--timeout", "TIME", "How long one run may take. Default: 10s.", Parsers.duration())
          .orElse(Duration.ofSeconds(10));
  private static final Option<Optional<String>> SAVE =
      Option.single("--save", "FILE", "Keep the failing input there.", Parsers.text()).optional();
  private static final Option<Optional<String>> INPUT =
      Option.single(
              "--input",
              "FILE|DIR",
              "Try this input, or a folder's .in files, in place of new ones.",
              Parsers.text())
          .optional();

  private static final int FOUND_FAILURE = 1;

  @Inject
  public StressCommand {}

  @Override
  public Usage usage() {
    return new Usage(
        "stress PROBLEM -- COMMAND...",
        "Find a tiny input on which your contest program fails.",
        OutputOptions.after(SEED, CASES, TIMEOUT, SAVE, INPUT, CommonOptions.THREADS),
        List.of(
            "breadth stress boj-4991 --save failing.in -- python3 examples/judge/nearest_first.py"));
  }

  @Override
  public int run(Options options, List<String> operands) {
    GuardedProblem<?> problem = JudgeCommand.problem(usage(), operands, Integer.MAX_VALUE, catalog);
    List<String> command = operands.subList(1, operands.size());
    if (command.isEmpty()) {
      throw new BadInputException(
          "give the command that runs your program, as in: breadth stress "
              + problem.id()
              + " -- python3 mine.py");
    }
    AtomicBoolean hasFailed = new AtomicBoolean();
    Reply.send(
        terminal,
        options,
        files -> {
          Report report = stressAndSave(problem, command, options, files);
          hasFailed.set(report.counterexample().isPresent());
          return ReportPage.of(report, options.get(SAVE));
        });
    return hasFailed.get() ? FOUND_FAILURE : ExitCode.of(Status.SOLVED);
  }

  private Report stressAndSave(
      GuardedProblem<?> problem, List<String> command, Options options, FileAccess files) {
    Optional<String> name = options.get(SAVE);
    if (name.isEmpty()) {
      return stress(problem, command, options, files);
    }
    try (SavedFailure saved = new SavedFailure(name.get(), problem, options, terminal, catalog)) {
      files.outputs().add(files.resolve(name.get()));
      Report report = stress(problem, command, options, files);
      report.counterexample().ifPresent(found -> saved.keep(found.input()));
      return report;
    }
  }

  private Report stress(
      GuardedProblem<?> problem, List<String> command, Options options, FileAccess files) {
    command.forEach(files::requireNotAnOutput); // Such as the program's source.
    Stress<?> stress =
        new Stress<>(
            problem,
            new ProcessProgram(command, terminal.folder()),
            options.get(TIMEOUT),
            options.get(CommonOptions.THREADS),
            cancellation,
            progress);
    Optional<String> input = options.get(INPUT);
    if (input.isEmpty()) {
      return stress.onNewInputs(options.get(SEED), options.get(CASES));
    }
    List<String> saved = TestFiles.inputs(files, input.get());
    saved.forEach(files::requireNotAnOutput);
    int count = options.has(CASES) ? Math.min(saved.size(), options.get(CASES)) : saved.size();
    return stress.onFiles(new FileInputs(catalog, files), saved.subList(0, count));
  }
}
