package dev.breadth.graph.pairs;

import dev.breadth.domain.budget.Budget;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.HierarchyQuery;
import dev.breadth.kernel.hierarchy.LazyIndex;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up many queries of one view, by hops or by costs. Once the searches so far have taken as
 * long as building an index would, it builds one: a {@link Hierarchy}, or for a start that is asked
 * about often, its distance to every vertex. Neither changes an answer.
 */
public final class GraphIndex {
  /** Contracting takes as long as Dijkstra's algorithm does for the graph so many times. */
  private static final long PRICE_PER_VERTEX = 6;

  /** And for so many vertices more, while its code is compiled. */
  private static final long BASE_PRICE = 300_000;

  /** How many vertices a breadth-first search reaches while Dijkstra's algorithm settles one. */
  private static final long HOPS_PER_SETTLED = 8;

  private static final int MOST_STARTS = 1024;

  /** The distances of all those starts take no more than this, nor more than a 32nd of the heap. */
  private static final long MOST_BYTES = 1L << 28;

  private record Start(int vertex, LazyIndex<IntToLongFunction> distances) {}

  private final GraphView view;
  private final LazyIndex<Hierarchy> hierarchy;

  /** Each start has one place here, and takes it from whichever had it. */
  private final AtomicReferenceArray<@Nullable Start> recent;

  private GraphIndex(GraphView view, boolean hasCosts) {
    long speed = hasCosts ? 1 : HOPS_PER_SETTLED;
    long bytes = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 32);
    this.view = view;
    this.hierarchy =
        new LazyIndex<>(
            speed * (BASE_PRICE + PRICE_PER_VERTEX * view.vertexBound()),
            speed,
            budget -> Hierarchy.of(Links.of(view, hasCosts, budget), List.of(), budget));
    this.recent =
        new AtomicReferenceArray<>(
            (int) Math.min(MOST_STARTS, 1 + bytes / Long.BYTES / (view.vertexBound() + 1L)));
  }

  /** With {@code hasCosts}, every route must cost less than {@link Hierarchy#FAR}. */
  public static GraphIndex of(GraphView view, boolean hasCosts) {
    return view.derived(
        List.of(GraphIndex.class, hasCosts),
        GraphIndex.class,
        () -> new GraphIndex(view, hasCosts));
  }

  /**
   * Answers by the hierarchy if that has paid for itself, and else by the search. Contraction takes
   * only vertices with few neighbors, so a dense graph gets none.
   */
  public <R> R answer(
      int[] starts,
      int[] targets,
      Budget budget,
      Function<HierarchyQuery, R> byIndex,
      Supplier<R> bySearch) {
    return view.isSparse()
        ? hierarchy.answer(
            budget,
            built -> built.ask(query -> byIndex.apply(query.withEnds(starts, targets))),
            bySearch)
        : bySearch.get();
  }

  /**
   * As {@link #answer}, for the distance alone, which is {@link Hierarchy#FAR} if there is no
   * route.
   *
   * @param full finds the first start's distance to each vertex, which is that or more for none
   * @param bySearch may give up on a distance beyond the budget's depth or cost
   */
  public long distance(
      int[] starts,
      int[] targets,
      Budget budget,
      Function<Budget, IntToLongFunction> full,
      LongSupplier bySearch) {
    Supplier<Long> single =
        () ->
            answer(starts, targets, budget, query -> query.leastCost(budget), bySearch::getAsLong);
    if (starts.length != 1 || targets.length != 1) {
      return single.get();
    }
    return distancesOf(starts[0], full)
        .answer(
            budget,
            distances -> Math.min(Hierarchy.FAR, distances.applyAsLong(targets[0])),
            single);
  }

  private LazyIndex<IntToLongFunction> distancesOf(
      int vertex, Function<Budget, IntToLongFunction> full) {
    Start start = recent.get(vertex % recent.length());
    if (start == null || start.vertex() != vertex) {
      // A search of everything is not tried before several others, so that one pair never waits for
      // it.
      start =
          new Start(
              vertex, new LazyIndex<>(2L * view.vertexBound() + 1000, /* statePrice= */ 1, full));
      recent.lazySet(vertex % recent.length(), start);
    }
    return start.distances();
  }

  /** The hierarchy, if it is there, or quicker to build than searches of so many states are. */
  public Optional<Hierarchy> inPlaceOf(double states, Budget budget) {
    return hierarchy.inPlaceOf(states, budget);
  }

  public boolean hasHierarchy() {
    return hierarchy.isInUse();
  }
}
