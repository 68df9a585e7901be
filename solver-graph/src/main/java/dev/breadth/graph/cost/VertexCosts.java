package dev.breadth.graph.cost;

import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.CostOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjLongConsumer;

/**
 * The least cost of each vertex that a search reached.
 *
 * @param vertices ascending: all of the graph's, or only the few that were reached
 * @param costs one for each of those, or {@link CostLabels#UNREACHED}
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record VertexCosts(CostUnit unit, Optional<int[]> vertices, long[] costs)
    implements Costs<Integer> {
  /** The costs of so many vertices, which are given in any order. */
  public static VertexCosts of(
      CostUnit unit,
      int vertexCount,
      int reached,
      IntUnaryOperator vertexAt,
      IntToLongFunction costAt) {
    if (reached < vertexCount / Long.SIZE) {
      int[] order = CostOrder.of(reached, vertexAt::applyAsInt);
      return new VertexCosts(
          unit,
          Optional.of(Arrays.stream(order).map(vertexAt).toArray()),
          Arrays.stream(order).mapToLong(costAt).toArray());
    }
    long[] all = new long[vertexCount];
    Arrays.fill(all, CostLabels.UNREACHED);
    for (int at = 0; at < reached; at++) {
      all[vertexAt.applyAsInt(at)] = costAt.applyAsLong(at);
    }
    return new VertexCosts(unit, Optional.empty(), all);
  }

  long labelOf(int vertex) {
    int at = vertices.isPresent() ? Arrays.binarySearch(vertices.get(), vertex) : vertex;
    return at < 0 || at >= costs.length ? CostLabels.UNREACHED : costs[at];
  }

  @Override
  public OptionalLong unitsOf(Integer vertex) {
    long label = labelOf(vertex);
    return label == CostLabels.UNREACHED ? OptionalLong.empty() : OptionalLong.of(label);
  }

  /** Equal costs go by name. */
  @Override
  public void forEach(ObjLongConsumer<Integer> action) {
    CostOrder.forEach(
        costs.length,
        at -> costs[at],
        (at, cost) -> action.accept(vertices.isPresent() ? vertices.get()[at] : at, cost));
  }
}
