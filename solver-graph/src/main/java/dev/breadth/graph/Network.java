package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.search.Search;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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
 * Questions about the whole network ignore a budget's depth limit.
 */
public final class Network {
  private final Graph graph;
  private final boolean isReversed;
  private final int[] avoided;
  private final Scratch scratch;

  private Network(Graph graph, boolean isReversed, int[] avoided, Scratch scratch) {
    this.graph = graph;
    this.isReversed = isReversed;
    this.avoided = avoided;
    this.scratch = scratch;
  }

  public static Network of(Graph graph) {
    Scratch scratch =
        graph.derived(Scratch.class, Scratch.class, () -> new Scratch(graph.vertexCount()));
    return new Network(graph, /* isReversed= */ false, new int[0], scratch);
  }

  /** This network with each edge followed the other way. */
  public Network reversed() {
    return new Network(graph, !isReversed, avoided, scratch);
  }

  /** This network without these vertices and their edges. */
  public Network avoiding(int... vertices) {
    int[] all = Arrays.copyOf(checked(vertices), vertices.length + avoided.length);
    System.arraycopy(avoided, 0, all, vertices.length, avoided.length);
    return new Network(graph, isReversed, Ints.sortedSet(all), scratch);
  }

  /** A search with no target, for the order, layers, distances and tree. */
  public Search<Integer> from(int... starts) {
    return between(starts, new int[0]);
  }

  public Search<Integer> between(int start, int target) {
    return between(new int[] {start}, new int[] {target});
  }

  /** A search from any start to the nearest target. Earlier starts win ties. */
  public Search<Integer> between(int[] starts, int[] targets) {
    return new GraphSearch(new GraphRules(this, checked(starts), checked(targets)));
  }

  /** The sizes of the connected components, largest first. Direction is ignored. */
  public List<Integer> componentSizes(Budget budget) {
    return Components.sizes(this, budget);
  }

  /** The exact diameter; empty if there is no vertex. */
  public Optional<Diameter> diameter(Budget budget) {
    return DiameterSearch.find(this, budget);
  }

  /** Two sides that all edges run between, or the proof that none exist. Direction is ignored. */
  public Coloring twoColoring(Budget budget) {
    return new TwoColoring(this, budget).find();
  }

  /** The number of vertices that are not avoided. */
  public int vertexCount() {
    return graph.vertexCount() - avoided.length;
  }

  /** The number of edges between vertices that are not avoided. */
  public long edgeCount() {
    long lostArcs = 0;
    for (int vertex : avoided) {
      lostArcs += out().degree(vertex);
      for (int arc = in().offsets()[vertex]; arc < in().offsets()[vertex + 1]; arc++) {
        lostArcs += avoids(in().targets()[arc]) ? 0 : 1;
      }
    }
    return graph.edgeCount() - (graph.isDirected() ? lostArcs : lostArcs / 2);
  }

  /** The whole graph, as it was given. */
  public Graph graph() {
    return graph;
  }

  boolean avoids(int vertex) {
    return Arrays.binarySearch(avoided, vertex) >= 0;
  }

  /** The edges as they are followed. Avoided vertices are still in them. */
  Adjacency out() {
    return isReversed ? graph.in() : graph.out();
  }

  Adjacency in() {
    return isReversed ? graph.out() : graph.in();
  }

  /** The rows that together hold each vertex's neighbors when direction is ignored. */
  List<Adjacency> bothWays() {
    return graph.isDirected() ? List.of(graph.out(), graph.in()) : List.of(graph.out());
  }

  /** Ascending, and not to be changed. */
  int[] avoided() {
    return avoided;
  }

  /** A new bitmap of the avoided vertices. Searches shun them by taking them as seen. */
  long[] avoidedBits() {
    long[] bits = Bits.none(graph.vertexCount());
    Bits.setAll(bits, avoided);
    return bits;
  }

  Scratch scratch() {
    return scratch;
  }

  /** The likeliest member of a giant component. The network must have a vertex. */
  int bestConnected() {
    Adjacency out = out();
    Adjacency in = in();
    int best = -1;
    long most = -1;
    for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
      long routesThrough = (long) out.degree(vertex) * in.degree(vertex);
      if (routesThrough > most && !avoids(vertex)) {
        best = vertex;
        most = routesThrough;
      }
    }
    return best;
  }

  private int[] checked(int[] vertices) {
    for (int vertex : vertices) {
      Objects.checkIndex(vertex, graph.vertexCount());
    }
    return vertices;
  }
}
