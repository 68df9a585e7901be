package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.general.DepthReport;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.Optional;
import java.util.function.Function;

/**
 * Searches by cost from the starts and from the targets, always on the side with fewer vertices
 * waiting (Pohl, "Bi-directional Search", 1971).
 *
 * <p>A route that is still unknown costs at least the sum of the least costs waiting on the two
 * sides. Once that sum is above the best cost, each vertex of a cheapest route has been settled
 * from one side or the other, so the two together label all those routes.
 */
final class BidirectionalDijkstra {

  private final GraphView view;
  private final DijkstraFrontier forward;
  private final DijkstraFrontier backward;
  private final StateCounter counter;

  /** The least cost of a route found so far, or else one more than a route may cost. */
  private long best;

  /** No route costs less. */
  private long proved;

  private BidirectionalDijkstra(
      GraphView view,
      DijkstraFrontier forward,
      DijkstraFrontier backward,
      long bound,
      Budget budget) {
    this.view = view;
    this.forward = forward;
    this.backward = backward;
    this.best = bound + 1;
    this.counter = new StateCounter(budget);
  }

  /**
   * Lends {@code reader} a search that has found the least cost, if that is at most {@code bound}.
   *
   * @param labelsRoutes whether it must go on until all cheapest routes are labeled
   */
  static <T> Optional<T> between(
      GraphView view,
      int[] starts,
      int[] targets,
      long bound,
      boolean labelsRoutes,
      Budget budget,
      Function<BidirectionalDijkstra, T> reader) {
    return DijkstraFrontier.borrow(
        view.graph(),
        forward ->
            DijkstraFrontier.borrow(
                view.graph(),
                backward -> {
                  BidirectionalDijkstra search =
                      new BidirectionalDijkstra(view, forward, backward, bound, budget);
                  return DepthReport.ofCosts(
                      view.unit(),
                      () -> search.proved,
                      () -> {
                        search.run(starts, targets, labelsRoutes);
                        return search.best > bound
                            ? Optional.<T>empty()
                            : Optional.of(reader.apply(search));
                      });
                }));
  }

  private void run(int[] starts, int[] targets, boolean labelsRoutes) {
    forward.begin(starts, view.avoided());
    backward.begin(targets, view.avoided());
    DijkstraFrontier.Listener forwardListener =
        (vertex, label) -> meet(label, backward.labelOf(vertex));
    DijkstraFrontier.Listener backwardListener =
        (vertex, label) -> meet(label, forward.labelOf(vertex));
    for (int start : starts) {
      forwardListener.lowered(start, 0);
    }

    while (forward.leastWaiting() < best + (labelsRoutes ? 1 : 0) - backward.leastWaiting()) {
      proved = forward.leastWaiting() + backward.leastWaiting();
      boolean hasSettled =
          forward.waitingCount() <= backward.waitingCount()
              ? forward.settleNext(view.out(), best, forwardListener)
              : backward.settleNext(view.in(), best, backwardListener);
      counter.add(hasSettled ? 1 : 0);
    }
    counter.flush();
  }

  private void meet(long label, long otherLabel) {
    if (otherLabel < best - label) {
      best = label + otherLabel;
    }
  }

  long best() {
    return best;
  }

  /** The cost from the starts to a vertex, which is exact if it lies on a cheapest route. */
  long labelOf(int vertex) {
    if (forward.labelOf(vertex) < forward.leastWaiting()) {
      return forward.labelOf(vertex);
    }
    return backward.labelOf(vertex) < backward.leastWaiting()
        ? best - backward.labelOf(vertex)
        : CostLabels.UNREACHED;
  }
}
