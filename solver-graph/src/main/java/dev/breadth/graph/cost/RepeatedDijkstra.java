package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.parallel.StateCounter;
import java.util.function.LongPredicate;

/** Dijkstra's algorithm from one start after another. It is scratch space for one thread. */
public final class RepeatedDijkstra {

  private final GraphView view;
  private final StateCounter counter;
  private final CostUnit unit;
  private final long bound;
  private final DijkstraFrontier frontier;

  /** It keeps within the budget's cost. */
  public RepeatedDijkstra(GraphView view, Budget budget) {
    this.view = view;
    this.counter = new StateCounter(budget);
    this.unit = view.out().costs().orElseThrow().unit();
    long wanted = LabelingSearch.bound(unit, budget);
    // With no bound in reach, a sum that is too large must come up, and not pass for no route.
    this.bound = wanted > unit.most() ? Long.MAX_VALUE : wanted;
    this.frontier = new DijkstraFrontier(view.vertexBound());
  }

  /**
   * Forgets the last search, and settles vertices from this start. It gives each one's cost to
   * {@code goesOn}, cheapest first, and stops if that says so.
   *
   * @throws LimitException if the budget runs out, or a cost is too large to be exact
   */
  public void run(int start, LongPredicate goesOn) {
    frontier.reset();
    frontier.begin(view.avoids(start) ? new int[0] : new int[] {start}, view.avoided());
    Adjacency out = view.out();

    boolean isWanted = true;
    while (isWanted && frontier.waitingCount() > 0) {
      long cost = frontier.leastWaiting();
      if (frontier.settleNext(out, bound, (_, _) -> {})) {
        if (cost >= unit.most()) {
          throw unit.overflow();
        }
        isWanted = goesOn.test(cost);
        counter.add(1);
      }
    }
    counter.flush();
  }

  /**
   * The least cost so far, or {@link CostLabels#UNREACHED}. It is final unless it is above the last
   * one given.
   */
  public long costOf(int vertex) {
    return frontier.labelOf(vertex);
  }
}
