package dev.breadth.kernel.cost;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedRules;

/**
 * What a search by cost has found out, in terms of nodes: numbers of the kernel's own choosing that
 * stand for states.
 *
 * <p>A node's label is the cost of reaching it. It must be exact for every node on a cheapest route
 * that is asked about. Any other node may have any label, or none.
 */
public interface CostLabels<S> {
  long UNREACHED = Long.MAX_VALUE;

  /** The rules over nodes. They give every move a whole cost, in units. */
  PackedRules nodeRules();

  CostUnit unit();

  /** The label of a node in units, or {@link #UNREACHED}. */
  long labelOf(long node);

  S state(long node);
}
