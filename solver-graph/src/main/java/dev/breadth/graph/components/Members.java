package dev.breadth.graph.components;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Views;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.CostOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Lists the vertices of components: each ascending, the largest first, and then by its lowest
 * vertex.
 */
public final class Members {
  private static final String PURPOSE = "the members of the components";

  private Members() {}

  /** With direction ignored. */
  public static List<List<Integer>> ofConnected(GraphView view, Budget budget) {
    return byLowest(view, new SpanningForest(view, budget)::rootOf);
  }

  public static List<List<Integer>> ofStrong(GraphView view, Budget budget) {
    int[] lowest = Ints.zeros(view.vertexBound(), PURPOSE);
    for (int[] component : StrongComponents.sinksFirst(view, view.avoidedBits(), budget)) {
      Arrays.sort(component);
      for (int vertex : component) {
        lowest[vertex] = component[0];
      }
    }
    budget.spend(view.vertexCount());
    return byLowest(view, vertex -> lowest[vertex]);
  }

  /** A counting sort. */
  private static List<List<Integer>> byLowest(GraphView view, IntUnaryOperator lowestOf) {
    int[] vertices = view.vertices();
    int[] sizes = Ints.zeros(view.vertexBound(), PURPOSE);
    for (int vertex : vertices) {
      sizes[lowestOf.applyAsInt(vertex)]++;
    }
    int[] lowest =
        CostOrder.of(
            sizes.length,
            vertex -> sizes[vertex] == 0 ? CostLabels.UNREACHED : sizes.length - sizes[vertex]);
    int[] ends = Ints.zeros(view.vertexBound(), PURPOSE);
    for (int rank = 1; rank < lowest.length; rank++) {
      ends[lowest[rank]] = ends[lowest[rank - 1]] + sizes[lowest[rank - 1]];
    }
    int[] members = Ints.zeros(vertices.length, PURPOSE);
    for (int vertex : vertices) {
      members[ends[lowestOf.applyAsInt(vertex)]++] = vertex;
    }
    return Views.of(
        lowest.length,
        rank ->
            Ints.asList(members)
                .subList(ends[lowest[rank]] - sizes[lowest[rank]], ends[lowest[rank]]));
  }
}
