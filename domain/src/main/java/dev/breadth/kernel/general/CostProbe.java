package dev.breadth.kernel.general;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;

/**
 * Looks for a move with a cost, without the rules' estimate. If there is one, the estimate bounds
 * costs and not moves, so a search that held it against a depth has proved nothing.
 */
public final class CostProbe {
  /** An estimate is for spaces too large to search in full, so the probe has to stop early. */
  private static final int MOST_STATES = 1 << 14;

  private CostProbe() {}

  /** Throws {@link CostedMoveException} at a cost near the starts, within the budget's depth. */
  public static <S> void requireNoCosts(Rules<S> rules, Budget budget) {
    StateTable<S> table = StateTable.of(rules);
    rules.starts().forEach(table::add);
    int next = 0;
    for (long depth = 0; depth < budget.maxDepth() && next < table.size(); depth++) {
      for (int end = table.size(); next < end; next++) {
        if (next == MOST_STATES) {
          return;
        }
        budget.check();
        table.expand(next, (label, to) -> {});
      }
    }
  }
}
