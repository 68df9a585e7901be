package dev.breadth.graph.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Visit;
import dev.breadth.kernel.route.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Everything within {@code maxDepth} moves of the starts, which are distinct and not avoided. This
 * class chooses the kernel for each question about it.
 *
 * <p>The order and the tree need a {@link QueueSearch}. Sizes and depths do not, so they go to the
 * {@link DirectionOptimizingSearch}. As that sets up arrays of the graph's size, a short trial with
 * the queue first finds out whether the neighborhood is a small one.
 */
public final class Neighborhood {
  private static final int LEAST_TRIAL_ARCS = 512;
  private static final int VERTICES_PER_TRIAL_ARC = 256;

  private final GraphView view;
  private final int[] starts;
  private final long maxDepth;
  private final Budget budget;

  public Neighborhood(GraphView view, int[] starts, long maxDepth, Budget budget) {
    this.view = view;
    this.starts = starts;
    this.maxDepth = maxDepth;
    this.budget = budget;
  }

  public List<Integer> order() {
    return order(_ -> {});
  }

  public List<Visit<Integer>> tree() {
    SearchTree tree = new SearchTree();
    return tree.visits(order(tree::noteExpansion));
  }

  /** {@code onExpansion} is told how many vertices have been reached, as each leaves the queue. */
  private List<Integer> order(IntConsumer onExpansion) {
    budget.spend(starts.length);
    return QueueSearch.from(
        view,
        starts,
        search -> {
          IntPredicate report =
              _ -> {
                onExpansion.accept(search.size());
                return true;
              };
          while (canGoOn(search)) {
            search.expandWhile(report, budget);
          }
          return Ints.asList(search.order());
        });
  }

  public int[] layerSizes() {
    return ifSmall(QueueSearch::layerSizes)
        .orElseGet(() -> large(/* keepsDepths= */ false).layerSizes());
  }

  public VertexDepths depths() {
    return ifSmall(VertexDepths::new)
        .orElseGet(() -> new VertexDepths(large(/* keepsDepths= */ true)));
  }

  private DirectionOptimizingSearch large(boolean keepsDepths) {
    return new DirectionOptimizingSearch(view, maxDepth, keepsDepths, budget).from(starts);
  }

  private <T> Optional<T> ifSmall(Function<QueueSearch, T> result) {
    return QueueSearch.from(
        view,
        starts,
        search -> endsSoon(search) ? Optional.of(result.apply(search)) : Optional.empty());
  }

  private boolean endsSoon(QueueSearch search) {
    long arcsLeft = (long) LEAST_TRIAL_ARCS + view.vertexBound() / VERTICES_PER_TRIAL_ARC;
    Budget trial = Budget.unlimited(); // A failed trial's states must not be counted twice.
    while (canGoOn(search)) {
      if (search.hasMoreArcsThan(arcsLeft)) {
        return false;
      }
      arcsLeft -= search.countedArcs();
      search.expandWhile(_ -> true, trial);
    }
    budget.spend(search.size());
    return true;
  }

  private boolean canGoOn(QueueSearch search) {
    return !search.hasEnded() && search.depth() < maxDepth;
  }
}
