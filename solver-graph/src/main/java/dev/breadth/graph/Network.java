package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.search.Search;
import dev.breadth.graph.components.ConnectedComponents;
import dev.breadth.graph.components.Members;
import dev.breadth.graph.components.TwoColoring;
import dev.breadth.graph.cost.GraphCostSearch;
import dev.breadth.graph.cycles.ShortestCycle;
import dev.breadth.graph.cycles.TopologicalSort;
import dev.breadth.graph.diameter.DiameterSearch;
import dev.breadth.graph.many.DistanceCounts;
import dev.breadth.graph.many.TableRows;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.graph.table.RowIndex;
import dev.breadth.kernel.table.BlockTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A graph as one query sees it: perhaps followed backwards, perhaps with vertices left out. It is
 * immutable, copies nothing of the graph, and may be shared between threads.
 *
 * <pre>{@code
 * Names names = graph.names();
 * Network flights = Network.of(graph).avoiding(names.find("LAX"));
 * Outcome<Route<Integer>> route =
 *     flights.between(names.find("ICN"), names.find("LIM")).path(Budget.unlimited());
 * }</pre>
 *
 * <p>Vertices are the graph's numbers; any other number is an {@link IndexOutOfBoundsException}.
 * Components, the diameter, the coloring and the order ignore a budget's depth limit.
 */
public final class Network {
  private final GraphView view;

  private Network(GraphView view) {
    this.view = view;
  }

  public static Network of(Graph graph) {
    return new Network(GraphView.of(graph));
  }

  /** This network with each edge followed the other way. */
  public Network reversed() {
    return new Network(view.reversed());
  }

  /** This network without these vertices and their edges. */
  public Network avoiding(int... vertices) {
    return new Network(view.avoiding(checked(vertices)));
  }

  /** A search with no target, for the order, layers, distances and tree. */
  public Search<Integer> from(int... starts) {
    return between(starts, new int[0]);
  }

  public Search<Integer> between(int start, int target) {
    return between(new int[] {start}, new int[] {target});
  }

  /**
   * A search from any start to the nearest target. Earlier starts win ties. It counts edges,
   * whatever they cost.
   */
  public Search<Integer> between(int[] starts, int[] targets) {
    return new GraphSearch(
        new GraphRules(view, checked(starts), checked(targets), Optional.empty()));
  }

  /** A search by cost with no target, for the distances and the tree. */
  public CostSearch<Integer> cheapestFrom(int... starts) {
    return cheapest(starts, new int[0]);
  }

  public CostSearch<Integer> cheapest(int start, int target) {
    return cheapest(new int[] {start}, new int[] {target});
  }

  /**
   * A search by cost from any start to the cheapest target. In a graph that has no costs, each edge
   * costs 1.
   */
  public CostSearch<Integer> cheapest(int[] starts, int[] targets) {
    GraphRules rules = new GraphRules(view, checked(starts), checked(targets), view.out().costs());
    return graph().hasCosts() && GraphCostSearch.accepts(graph())
        ? new GraphCostSearch(view, rules, rules.starts, rules.targets)
        : Search.cheapest(rules);
  }

  /**
   * A search along rows that follow one another in time, by a column of the graph's table that
   * holds numbers or ISO dates and times. The first search by a column sorts the rows, which takes
   * longer than several searches.
   *
   * @throws BadInputException if there is no such column, or a cell is no time
   */
  public TimedSearch inTimeOrder(String column, int[] starts, int[] targets) {
    return new TimedSearch(
        new GraphRules(view, checked(starts), checked(targets), Optional.empty()),
        rowIndex(Optional.of(column)));
  }

  /**
   * For each move of a route, the number of its row in the graph's table: the cheapest between its
   * two vertices, and then the first.
   */
  public List<Integer> rowsOf(List<Integer> route) {
    RowIndex index = rowIndex(Optional.empty());
    return IntStream.range(1, route.size())
        .mapToObj(at -> index.rowOfMove(route.get(at - 1), route.get(at)))
        .toList();
  }

  RowIndex rowIndex(Optional<String> time) {
    return RowIndex.of(graph(), view.isReversed(), time, Limits.NONE.threads());
  }

  /** The given vertices, with every edge among them. */
  public Subgraph subgraph(Collection<Integer> vertices) {
    BitSet members = new BitSet();
    vertices.forEach(vertex -> members.set(Objects.checkIndex(vertex, view.vertexBound())));
    Arrays.stream(view.avoided()).forEach(members::clear);
    return new Subgraph(graph(), members);
  }

  /** The sizes of the connected components, largest first. Direction is ignored. */
  public List<Integer> componentSizes(Budget budget) {
    return ConnectedComponents.sizes(view, budget);
  }

  /**
   * The vertices of each connected component, ascending. The largest comes first, and then the one
   * with the lowest vertex. Direction is ignored.
   */
  public List<List<Integer>> components(Budget budget) {
    return Members.ofConnected(view, budget);
  }

  /** As {@link #components}, for the parts in which each vertex reaches each other one. */
  public List<List<Integer>> strongComponents(Budget budget) {
    return Members.ofStrong(view, budget);
  }

  /**
   * The distance from each start to each target: by cost if the graph has costs, and else by hops.
   * An avoided vertex has no route, even to itself.
   */
  public DistanceMatrix table(int[] starts, int[] targets, Budget budget) {
    int[] rows = checked(starts).clone();
    int[] columns = checked(targets).clone();
    return new BlockTable(
        rows.length,
        columns.length,
        budget,
        (begin, end, progress) ->
            TableRows.of(view, Arrays.copyOfRange(rows, begin, end), columns, budget, progress));
  }

  /** The vertices that are not avoided, ascending. */
  public int[] vertices() {
    return view.vertices();
  }

  /**
   * The scores of those of these vertices that are not avoided: the highest first, and then the
   * lowest vertex. They are the same on any number of threads. What lies beyond the budget's depth
   * or cost counts as out of reach.
   *
   * @throws BadInputException if free edges leave a score undefined
   */
  public List<Score> centrality(Centrality measure, int[] vertices, Budget budget) {
    return Ranking.of(view, measure, Ints.sortedSet(open(vertices)), budget);
  }

  /**
   * How many pairs of one of these starts and another vertex are 1 hop apart, how many 2, and so
   * on, up to the budget's depth. It counts edges, whatever they cost.
   */
  public List<Long> pairsByHops(int[] starts, Budget budget) {
    return DistanceCounts.pairsByHops(view, open(starts), budget);
  }

  /**
   * The first shortest cycle through any of these vertices, by cost if the graph has costs. Its
   * route ends where it begins. In an undirected graph it uses no edge twice, so it has three moves
   * or more.
   */
  public Outcome<Costed<Route<Integer>>> cycleThrough(int[] vertices, Budget budget) {
    int[] starts = open(vertices);
    NoRoute reason = graph().hasCosts() ? NoRoute.afterCosts(budget) : NoRoute.after(budget);
    return ShortestCycle.through(view, starts, budget)
        .map(Outcome::found)
        .orElse(Outcome.none(starts.length == 0 ? NoRoute.START_BLOCKED : reason));
  }

  /** A vertex that lies on a cycle, if there is one. */
  public OptionalInt vertexOnCycle(Budget budget) {
    return ShortestCycle.anyVertex(view, budget);
  }

  /**
   * The vertices with every edge pointing forwards, always taking the lowest that is free. Empty if
   * a cycle, or an undirected edge, rules that out.
   */
  public Optional<List<Integer>> sorted(Budget budget) {
    return TopologicalSort.of(view, budget);
  }

  /** The exact diameter; empty if there is no vertex. */
  public Optional<Diameter> diameter(Budget budget) {
    return DiameterSearch.find(view, budget).map(far -> new Diameter(far.steps, far.from, far.to));
  }

  /** Two sides that all edges run between, or the proof that none exist. Direction is ignored. */
  public Coloring twoColoring(Budget budget) {
    TwoColoring coloring = new TwoColoring(view, budget);
    return coloring
        .findOddCycle()
        .<Coloring>map(Coloring.OddCycle::new)
        .orElseGet(() -> new Coloring.Sides(coloring.side(0), coloring.side(1)));
  }

  /** The number of vertices that are not avoided. */
  public int vertexCount() {
    return view.vertexCount();
  }

  /** The number of edges between vertices that are not avoided. */
  public long edgeCount() {
    Adjacency in = view.in();
    long lostArcs = 0;
    for (int vertex : view.avoided()) {
      lostArcs += view.out().degree(vertex);
      for (int arc = in.offsets()[vertex]; arc < in.offsets()[vertex + 1]; arc++) {
        lostArcs += view.avoids(in.targets()[arc]) ? 0 : 1;
      }
    }
    return graph().edgeCount() - (graph().isDirected() ? lostArcs : lostArcs / 2);
  }

  /** The whole graph, as it was given. */
  public Graph graph() {
    return view.graph();
  }

  GraphView view() {
    return view;
  }

  private int[] open(int[] vertices) {
    return GraphRules.open(view, checked(vertices));
  }

  private int[] checked(int[] vertices) {
    for (int vertex : vertices) {
      Objects.checkIndex(vertex, view.vertexBound());
    }
    return vertices;
  }
}
