package dev.breadth.engine.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Progress;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The use case of {@code stress}: finds an input on which a program fails, and shrinks it. */
public final class Stress<I> {
  private static final int SMALL_SUBSTITUTES = 60;

  private final GuardedProblem<I> guarded;
  private final ProgramChecker<I> checker;
  private final int workers;
  private final Progress progress;

  /** {@code timeout} is for each run of the program, of which {@code workers} go on at once. */
  public Stress(
      GuardedProblem<I> guarded,
      Program program,
      Duration timeout,
      int workers,
      BooleanSupplier cancelled,
      Progress progress) {
    this.progress = progress;
    this.guarded = guarded;
    this.checker = new ProgramChecker<>(guarded, program, timeout, cancelled);
    this.workers = workers;
  }

  /**
   * Tries new inputs.
   *
   * @throws LimitException if the run is cancelled before a failure is found
   */
  public Report onNewInputs(long seed, int cases) {
    FailureSearch.End<I> end = search(Samples.of(guarded, seed, cases), cases);
    return report(
        end, first -> shrink(first, Samples.small(guarded, ~seed, SMALL_SUBSTITUTES)), List.of());
  }

  /** Tries the inputs in files, all of which must be valid. A tiny one is shown as it is. */
  public Report onFiles(Inputs inputs, List<String> files) {
    // Checked first, so that whether a bad file is noticed does not depend on timing.
    Series<Sample<I>> samples;
    if (files.size() == 1) {
      samples =
          Series.of(
              List.of(guarded.read(inputs, files.getFirst()))); // A pipe can be read only once.
    } else {
      files.forEach(file -> guarded.read(inputs, file));
      samples = Series.of(files).map(file -> guarded.read(inputs, file));
    }
    FailureSearch.End<I> end = search(samples, files.size());
    return report(
        end, first -> first.sample().isTiny() ? first : shrink(first, Series.of(List.of())), files);
  }

  /** {@code files} are those that the inputs came from, if any. */
  private Report report(
      FailureSearch.End<I> end, UnaryOperator<Failure<I>> shrinker, List<String> files) {
    IntFunction<Optional<String>> fileOf = number -> files.stream().skip(number - 1L).findFirst();
    Report.Timing slowest =
        new Report.Timing(
            end.slowestNumber(), fileOf.apply(end.slowestNumber()), end.slowestTime());
    return new Report(
        end.cases(),
        end.failure()
            .map(first -> describe(first, shrinker.apply(first), fileOf.apply(end.cases()))),
        end.failure().isEmpty() ? Optional.of(slowest) : Optional.empty());
  }

  private FailureSearch.End<I> search(Series<Sample<I>> samples, int count) {
    FailureSearch.End<I> end =
        watched(
            "stress",
            count,
            () -> new FailureSearch<>(checker, samples).openAlone().finish(workers));
    if (end.failure().isEmpty() && checker.isCancelled()) {
      throw new LimitException("interrupted at case " + end.cases() + ", with no failure so far");
    }
    return end;
  }

  private Failure<I> shrink(Failure<I> first, Series<Sample<I>> substitutes) {
    Shrinker<I> shrinker = new Shrinker<>(guarded, checker, workers, first);
    return watched(
        "shrinking a failure",
        Progress.UNKNOWN,
        () -> {
          if (!first.sample().isTiny()) {
            shrinker.tryInstead(substitutes);
          }
          return shrinker.shrink();
        });
  }

  private <T> T watched(String name, long total, Supplier<T> work) {
    long before = checker.runs();
    return progress.during(
        new Progress.Task(name, "runs", () -> checker.runs() - before, total, () -> ""), work);
  }

  private Report.Counterexample describe(
      Failure<I> first, Failure<I> smallest, Optional<String> file) {
    Sample<I> sample = smallest.sample();
    return new Report.Counterexample(
        smallest.verdict(),
        smallest.reason(),
        file,
        !sample.text().equals(first.sample().text()),
        sample.text(),
        smallest.expected(),
        smallest.execution(),
        guarded.ask(problem -> List.copyOf(problem.explain(sample.input(), Budget.unlimited()))));
  }
}
