package dev.breadth.kernel.general;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;

/**
 * One route whose states are known, for the labels of its moves to be looked up. A node is a
 * position in the route.
 */
public record StateChain<S>(Rules<S> rules, List<S> states) implements ShortestPathDag {
  /** The route, by the first move that joins each state to the next. */
  public Route<S> route(Budget budget) {
    return rules.hasLabels()
        ? firstRoute(budget).map(node -> states.get(node.intValue()))
        : new Route<>(states, List.of());
  }

  @Override
  public int steps() {
    return states.size() - 1;
  }

  @Override
  public List<Long> starts() {
    return List.of(0L);
  }

  @Override
  public void moves(long from, int depth, PackedMoves moves) {
    rules.moves(
        states.get(depth),
        (label, to) -> {
          if (states.get(depth + 1).equals(to)) {
            moves.add(label, depth + 1L);
          }
        });
  }

  @Override
  public String name(long node) {
    return rules.name(states.get((int) node));
  }
}
