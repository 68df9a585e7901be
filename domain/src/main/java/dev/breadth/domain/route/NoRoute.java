package dev.breadth.domain.route;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import java.util.Locale;

/** Why there is provably no route. */
public enum NoRoute {
  UNREACHABLE,
  NOT_WITHIN_DEPTH,
  START_BLOCKED,
  TARGET_BLOCKED;

  /**
   * The reason when a search ends empty-handed. It depends on the question alone, so that every
   * algorithm gives the same one.
   */
  public static NoRoute after(Budget budget) {
    return budget.maxDepth() == Limits.UNLIMITED ? UNREACHABLE : NOT_WITHIN_DEPTH;
  }

  /** The name in results, such as {@code not-within-depth}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
