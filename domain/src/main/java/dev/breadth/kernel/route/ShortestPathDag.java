package dev.breadth.kernel.route;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;

/**
 * The moves that lie on a best route from a start to a goal. Each search states these in its own
 * way, and the routes are traced and counted here for all of them.
 *
 * <p>All best routes have the same number of moves, also where moves have costs, so each node lies
 * at one depth. Taking the first move at each node gives the first route in tie order.
 */
public interface ShortestPathDag {
  /** The number of moves in each route. */
  int steps();

  /** The nodes at which the routes begin, in tie order. Repeats count once. */
  List<Long> starts();

  /**
   * Offers, in tie order, the moves that stay on a best route from a node that is on one after
   * {@code depth} moves.
   */
  void moves(long from, int depth, PackedMoves moves);

  /** False if the routes are to have no labels, as in a graph. */
  default boolean hasLabels() {
    return true;
  }

  /** A node as users read it, for the message of a fault. */
  default String name(long node) {
    return Long.toString(node);
  }

  /** The first route. It asks about the depths in ascending order, and keeps no alternatives. */
  default Route<Long> firstRoute(Budget budget) {
    return RouteTracer.first(this, budget);
  }

  default Routes<Long> firstRoutes(int limit, Budget budget) {
    return RouteTracer.first(this, limit, budget);
  }

  /** The number of routes. It asks about the depths in ascending order. */
  default RouteCount countRoutes(Budget budget) {
    return RouteCounter.count(this, budget);
  }

  /** Knows the states that lie on best routes. */
  @FunctionalInterface
  interface Membership {
    /**
     * Whether a best route is at this state after so many moves. It is asked only about starts, and
     * about states one move from a state that it accepted.
     */
    boolean contains(long state, int depth);
  }

  /** The moves of these rules that keep within the layers. */
  static ShortestPathDag within(PackedRules rules, int steps, Membership layers) {
    return new ShortestPathDag() {
      @Override
      public int steps() {
        return steps;
      }

      @Override
      public List<Long> starts() {
        return rules.starts().stream().filter(start -> layers.contains(start, 0)).toList();
      }

      @Override
      public void moves(long from, int depth, PackedMoves moves) {
        rules.packedMoves(
            from,
            (label, to) -> {
              if (layers.contains(to, depth + 1)) {
                moves.add(label, to);
              }
            });
      }

      @Override
      public boolean hasLabels() {
        return rules.hasLabels();
      }

      @Override
      public String name(long node) {
        return rules.name(node);
      }
    };
  }
}
