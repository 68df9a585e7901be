package dev.breadth.graph.cycles;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostQueue;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Kahn's algorithm ("Topological sorting of large networks", 1962). A vertex is free once all that
 * have an edge to it are placed, and the lowest free one is placed next.
 */
public final class TopologicalSort {

  private TopologicalSort() {}

  /** Empty if there is a cycle. */
  public static Optional<List<Integer>> of(GraphView view, Budget budget) {
    Adjacency out = view.out();
    int[] waitingFor = Ints.zeros(view.vertexBound(), "the sort");
    Arrays.setAll(waitingFor, view.in()::degree);
    for (int vertex : view.avoided()) {
      waitingFor[vertex] = -1;
      for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
        waitingFor[out.targets()[arc]]--;
      }
    }
    CostQueue free = new CostQueue();
    IntStream.range(0, waitingFor.length)
        .filter(vertex -> waitingFor[vertex] == 0)
        .forEach(vertex -> free.add(vertex, vertex, 0));
    IntList order = new IntList();
    StateCounter counter = new StateCounter(budget);
    while (!free.isEmpty()) {
      order.add(free.take());
      for (int arc = out.offsets()[order.last()]; arc < out.offsets()[order.last() + 1]; arc++) {
        int next = out.targets()[arc];
        if (--waitingFor[next] == 0) {
          free.add(next, next, 0);
        }
      }
      counter.add(1);
    }
    counter.flush();
    return order.size() == view.vertexCount()
        ? Optional.of(Ints.asList(order.toArray()))
        : Optional.empty();
  }
}
