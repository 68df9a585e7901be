package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import java.util.function.Function;

/** Runs one part of an answer to a depth of its own, on the time and states of the whole. */
final class DepthLimit {
  private DepthLimit() {}

  static <T> T within(long maxDepth, Budget whole, Function<Budget, T> search) {
    Budget part = whole.limits().withMaxDepth(maxDepth).start(whole::isOver);
    try {
      return search.apply(part);
    } finally {
      whole.spend(part.states()); // If time ran out, this throws with the true reason.
    }
  }
}
