package dev.breadth.cli.judge;

import dev.breadth.cli.ExitCode;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import dev.breadth.engine.judge.Referee;
import dev.breadth.engine.judge.Report;
import dev.breadth.engine.judge.Stress;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.input.InputCache;
import dev.breadth.file.judge.ProcessProgram;
import dev.breadth.file.judge.TestFiles;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** {@code breadth stress PROBLEM -- COMMAND...}. */
record StressCommand(
    Terminal terminal, Catalog catalog, Cancellation cancellation, Progress progress)
    implements Subcommand {
  private static final int FOUND_FAILURE = 1;

  @Override
  public String name() {
    return "stress";
  }

  @Override
  public String operands() {
    return "PROBLEM -- COMMAND...";
  }

  @Override
  public String summary() {
    return "Find a tiny input on which your contest program fails.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth stress boj-4991 --save failing.in -- python3 examples/judge/nearest_first.py");
  }

  @Override
  public List<Option<?>> options() {
    return JudgeOptions.OF_STRESS;
  }

  @Override
  public int run(Options options, List<String> operands) {
    Referee<?> problem = Operands.problem(this, operands, Integer.MAX_VALUE, catalog);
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
          return ReportPage.of(report, options.get(JudgeOptions.SAVE));
        });
    return hasFailed.get() ? FOUND_FAILURE : ExitCode.of(Status.SOLVED);
  }

  private Report stressAndSave(
      Referee<?> problem, List<String> command, Options options, FileAccess files) {
    Optional<String> name = options.get(JudgeOptions.SAVE);
    if (name.isEmpty()) {
      return stress(problem, command, options, files);
    }
    try (SavedFailure saved = SavedFailure.open(name.get(), problem, options, terminal, catalog)) {
      files.outputs().add(files.resolve(name.get()));
      Report report = stress(problem, command, options, files);
      report.counterexample().ifPresent(found -> saved.keep(found.input()));
      return report;
    }
  }

  private Report stress(
      Referee<?> problem, List<String> command, Options options, FileAccess files) {
    command.forEach(files::requireNotAnOutput); // Such as the program's source.
    Stress<?> stress =
        new Stress<>(
            problem,
            new ProcessProgram(command, terminal.folder()),
            options.get(JudgeOptions.TIMEOUT),
            options.get(CommonOptions.THREADS),
            cancellation,
            progress);
    Optional<String> input = options.get(JudgeOptions.INPUT);
    if (input.isEmpty()) {
      return stress.onNewInputs(options.get(JudgeOptions.SEED), options.get(JudgeOptions.CASES));
    }
    List<String> saved = TestFiles.inputs(files, input.get());
    saved.forEach(files::requireNotAnOutput);
    int count =
        options.has(JudgeOptions.CASES)
            ? Math.min(saved.size(), options.get(JudgeOptions.CASES))
            : saved.size();
    return stress.onFiles(
        new FileInputs(catalog, new InputCache(), files), saved.subList(0, count));
  }
}
