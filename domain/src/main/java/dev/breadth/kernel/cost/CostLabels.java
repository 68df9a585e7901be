package dev.breadth.kernel.cost;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedRules;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/**
 * What a search by cost has found out, in terms of nodes: numbers of the kernel's own choosing that
 * stand for states.
 *
 * @param nodeRules the rules over nodes. They give every move a whole cost, in units
 * @param labels the cost of reaching each node, or {@link #UNREACHED}. It must be exact for every
 *     node on a cheapest route that is asked about; any other node may have any label
 */
public record CostLabels<S>(
    PackedRules nodeRules, CostUnit unit, LongUnaryOperator labels, LongFunction<S> states) {
  public static final long UNREACHED = Long.MAX_VALUE;

  long labelOf(long node) {
    return labels.applyAsLong(node);
  }

  S state(long node) {
    return states.apply(node);
  }
}
