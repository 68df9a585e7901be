package dev.breadth.spi;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.input.Pair;
import java.util.Optional;

/** One unit of work that gives one answer. Cases run in parallel, so do the searching here. */
@FunctionalInterface
public interface Case {
  /** Answers, or throws a {@link BreadthException}, which spoils this case alone. */
  Answer answer(Budget budget);

  /**
   * The pair that asked for this case. Its result carries the ends, and bad input names the line.
   */
  default Optional<Pair> pair() {
    return Optional.empty();
  }
}
