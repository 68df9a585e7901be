package dev.breadth.kernel.cost;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.OptionalLong;

/**
 * The tight moves of a search by cost: those whose cost is just the difference between the labels
 * of their ends. The routes made of them are the cheapest ones. So a breadth-first search of these
 * rules finds the cheapest routes that have the fewest moves, in tie order, and cycles of free
 * moves need no care of their own.
 *
 * @param best the least cost of a goal
 */
public record TightRules(CostLabels<?> labels, long best) implements PackedRules {
  @Override
  public List<Long> starts() {
    return labels.nodeRules().starts().stream()
        .filter(start -> labels.labelOf(start) == 0)
        .toList();
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    long soFar = labels.labelOf(from);
    labels
        .nodeRules()
        .packedMoves(
            from,
            (UnitMoves)
                (label, to, cost) -> {
                  if (labels.labelOf(to) - soFar == cost && soFar + cost <= best) {
                    moves.add(label, to);
                  }
                });
  }

  @Override
  public boolean isPackedGoal(long node) {
    return labels.labelOf(node) == best && labels.nodeRules().isPackedGoal(node);
  }

  @Override
  public OptionalLong stateBound() {
    return labels.nodeRules().stateBound();
  }

  @Override
  public boolean hasLabels() {
    return labels.nodeRules().hasLabels();
  }

  @Override
  public String name(Long node) {
    return labels.nodeRules().name(node);
  }
}
