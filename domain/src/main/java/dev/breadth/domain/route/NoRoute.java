package dev.breadth.domain.route;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import java.util.Locale;

/** Why there is provably no route. */
public enum NoRoute {
  UNREACHABLE,
  NOT_WITHIN_DEPTH,
  START_BLOCKED,
  TARGET_BLOCKED,
  NOT_WITHIN_COST;

  /**
   * The reason when a search ends empty-handed. It depends on the question alone, so that every
   * algorithm gives the same one.
   */
  public static NoRoute after(Budget budget) {
    return budget.maxDepth() == Limits.UNLIMITED ? UNREACHABLE : NOT_WITHIN_DEPTH;
  }

  /** As {@link #after}, for a search by cost. */
  public static NoRoute afterCosts(Budget budget) {
    return budget.limits().maxCost().isEmpty() ? UNREACHABLE : NOT_WITHIN_COST;
  }

  /** The name in results, such as {@code not-within-depth}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
