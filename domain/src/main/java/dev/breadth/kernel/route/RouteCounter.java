package dev.breadth.kernel.route;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.kernel.collection.LongIndex;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;

/**
 * Counts the routes of a {@link ShortestPathDag} a layer at a time. It holds only the last layer.
 */
final class RouteCounter {
  private static final int NODES_PER_CHECK = 64;

  private LongIndex nodes = new LongIndex(OptionalLong.empty());
  private RouteCounts routes = new RouteCounts();

  private RouteCounter(List<Long> starts) {
    starts.forEach(nodes::add);
    for (int index = 0; index < nodes.size(); index++) {
      routes.addOne(index);
    }
  }

  static RouteCount count(ShortestPathDag dag, Budget budget) {
    RouteCounter counter = new RouteCounter(dag.starts());
    for (int depth = 0; depth < dag.steps(); depth++) {
      counter.advance(dag, depth, budget);
    }
    BigInteger total = BigInteger.ZERO;
    for (int index = 0; index < counter.nodes.size(); index++) {
      total = total.add(counter.routes.get(index));
    }
    return new RouteCount(dag.steps(), total);
  }

  /** Makes each route one move longer, in every way. */
  private void advance(ShortestPathDag dag, int depth, Budget budget) {
    LongIndex nextNodes = new LongIndex(OptionalLong.empty());
    RouteCounts nextRoutes = new RouteCounts();
    for (int index = 0; index < nodes.size(); index++) {
      int from = index;
      dag.moves(nodes.get(from), depth, (_, to) -> nextRoutes.add(nextNodes.add(to), routes, from));
      if (index % NODES_PER_CHECK == 0) {
        budget.check();
      }
    }
    nodes = nextNodes;
    routes = nextRoutes;
  }
}
