package dev.breadth.engine.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.spi.input.Series;
import java.util.function.BooleanSupplier;

/** The use case of {@code generate}: the inputs that {@code stress} would try, with answers. */
public final class Generate {
  private Generate() {}

  /** One test, as the texts of its two files. */
  public record TestCase(String input, String output) {}

  /** The same arguments always give the same tests. */
  public static <I> Series<TestCase> tests(
      GuardedProblem<I> guarded, long seed, int count, BooleanSupplier cancelled) {
    return Samples.of(guarded, seed, count)
        .map(sample -> {
          Budget budget = Limits.NONE.start(cancelled);
          budget.check();
          return new TestCase(sample.text(), guarded.expected(sample, budget));
        });
  }
}
