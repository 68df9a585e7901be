package dev.breadth.graph.pairs;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.HierarchyQuery;
import dev.breadth.kernel.hierarchy.LazyIndex;
import dev.breadth.kernel.hierarchy.LinkGraph;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/** The {@link Hierarchy} of a graph, for many pairs where searches from both ends get large. */
public final class GraphIndex {
  private static final int CHECK_EVERY = 1 << 14;

  /** Building takes as long as Dijkstra's algorithm does for the graph so many times. */
  private static final long PRICE_PER_VERTEX = 6;

  /** And for so many vertices more, while its code is compiled. */
  private static final long BASE_PRICE = 300_000;

  /** How many vertices a breadth-first search reaches while Dijkstra's algorithm settles one. */
  private static final long HOPS_PER_SETTLED = 8;

  /**
   * Contraction takes only vertices with few neighbors, so it would leave a denser graph as it is.
   */
  private static final long MOST_MEAN_DEGREE = 8;

  /** What a view's two indexes are kept under. */
  private enum Measure {
    HOPS,
    COSTS
  }

  private GraphIndex() {}

  /** Answers by the index of hops if that has paid for itself, and else by the search. */
  public static <R> R byHops(
      GraphView view,
      int[] starts,
      int[] targets,
      Budget budget,
      Function<HierarchyQuery, R> byIndex,
      Supplier<R> bySearch) {
    return answer(view, Measure.HOPS, starts, targets, budget, byIndex, bySearch);
  }

  /** As {@link #byHops}, with the graph's costs. No route may cost {@link Hierarchy#FAR}. */
  public static <R> R byCosts(
      GraphView view,
      int[] starts,
      int[] targets,
      Budget budget,
      Function<HierarchyQuery, R> byIndex,
      Supplier<R> bySearch) {
    return answer(view, Measure.COSTS, starts, targets, budget, byIndex, bySearch);
  }

  private static <R> R answer(
      GraphView view,
      Measure measure,
      int[] starts,
      int[] targets,
      Budget budget,
      Function<HierarchyQuery, R> byIndex,
      Supplier<R> bySearch) {

    if (view.out().offsets()[view.vertexBound()] > MOST_MEAN_DEGREE * view.vertexBound()) {
      return bySearch.get();
    }
    return shared(view, measure)
        .answer(
            budget,
            hierarchy -> hierarchy.ask(query -> byIndex.apply(query.withEnds(starts, targets))),
            bySearch);
  }

  /** Whether queries of this view now go to an index. */
  public static boolean isInUse(GraphView view) {
    return shared(view, Measure.HOPS).isInUse() || shared(view, Measure.COSTS).isInUse();
  }

  @SuppressWarnings("unchecked") // Nothing else is kept under these keys.
  private static LazyIndex<Hierarchy> shared(GraphView view, Measure measure) {
    long speed = measure == Measure.HOPS ? HOPS_PER_SETTLED : 1;
    return view.derived(
        measure,
        LazyIndex.class,
        () ->
            new LazyIndex<>(
                speed * (BASE_PRICE + PRICE_PER_VERTEX * view.vertexBound()),
                speed,
                budget -> Hierarchy.of(link(view, measure, budget), List.of(), budget)));
  }

  private static LinkGraph link(GraphView view, Measure measure, Budget budget) {
    Memory.reserve((long) (Integer.BYTES + Long.BYTES) * view.vertexBound(), Hierarchy.PURPOSE);
    Adjacency out = view.out();
    Adjacency in = view.in();
    int[] room = new int[view.vertexBound()];
    Arrays.setAll(room, vertex -> Math.max(out.degree(vertex), in.degree(vertex)));
    LinkGraph graph = new LinkGraph(room, /* isSymmetric= */ out == in);
    Rows rows = new Rows(view, costs(out, measure), costs(in, measure));
    for (int vertex = 0; vertex < room.length; vertex++) {
      if (vertex % CHECK_EVERY == 0) {
        budget.check();
      }
      if (!view.avoids(vertex)) {
        rows.link(vertex, graph);
      }
    }
    return graph;
  }

  private static IntToLongFunction costs(Adjacency rows, Measure measure) {
    return measure == Measure.HOPS ? arc -> 1 : rows.costs().orElseThrow().units()::get;
  }

  /** Merges the arcs to and from a vertex into one link for each neighbor. */
  private static final class Rows {
    private final GraphView view;
    private final IntToLongFunction outCosts;
    private final IntToLongFunction inCosts;

    /** For the vertex in hand, the cost of the arc from each neighbor that has no link yet. */
    private final long[] costsFrom;

    Rows(GraphView view, IntToLongFunction outCosts, IntToLongFunction inCosts) {
      this.view = view;
      this.outCosts = outCosts;
      this.inCosts = inCosts;
      this.costsFrom = new long[view.vertexBound()];
      Arrays.fill(costsFrom, Hierarchy.FAR);
    }

    void link(int vertex, LinkGraph graph) {
      Adjacency out = view.out();
      Adjacency in = view.in();
      for (int arc = in.offsets()[vertex]; arc < in.offsets()[vertex + 1]; arc++) {
        costsFrom[in.targets()[arc]] = inCosts.applyAsLong(arc);
      }
      for (int arc = out.offsets()[vertex]; arc < out.offsets()[vertex + 1]; arc++) {
        append(vertex, out.targets()[arc], outCosts.applyAsLong(arc), graph);
      }
      for (int arc = in.offsets()[vertex]; arc < in.offsets()[vertex + 1]; arc++) {
        append(vertex, in.targets()[arc], Hierarchy.FAR, graph);
      }
    }

    private void append(int vertex, int neighbor, long outCost, LinkGraph graph) {
      if (Math.min(outCost, costsFrom[neighbor]) < Hierarchy.FAR && !view.avoids(neighbor)) {
        graph.append(vertex, neighbor, outCost, costsFrom[neighbor]);
      }
      costsFrom[neighbor] = Hierarchy.FAR;
    }
  }
}
