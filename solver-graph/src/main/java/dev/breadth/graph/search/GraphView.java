package dev.breadth.graph.search;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.memo.Memo;
import dev.breadth.kernel.memo.Pool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A graph as a kernel sees it: the arcs in the direction that a query follows them, and the
 * vertices that it avoids. It is immutable, and copies nothing of the graph.
 *
 * <p>The rows still hold the avoided vertices. A kernel keeps out of them by marking them as seen
 * before it starts, so its inner loop needs no further test.
 */
public final class GraphView {
  private final Graph graph;
  private final boolean isReversed;
  private final int[] avoided;
  final Scratch scratch;

  /** What is derived from this view and holds for no other, if it avoids any vertex. */
  private final Memo memo = new Memo();

  /** The working memory that all searches of one graph borrow from. */
  static final class Scratch {
    final Pool<QueueSearch> queues;
    final Pool<long[]> bitmaps;
    final Pool<List<SparseSteps.Worker>> workers = new Pool<>(ArrayList::new);
    final AtomicLong bottomUpSearches = new AtomicLong();

    Scratch(int vertexCount) {
      this.queues = new Pool<>(() -> new QueueSearch(vertexCount));
      this.bitmaps = new Pool<>(() -> Bits.none(vertexCount));
    }
  }

  private GraphView(Graph graph, boolean isReversed, int[] avoided, Scratch scratch) {
    this.graph = graph;
    this.isReversed = isReversed;
    this.avoided = avoided;
    this.scratch = scratch;
  }

  public static GraphView of(Graph graph) {
    Scratch scratch =
        graph.derived(Scratch.class, Scratch.class, () -> new Scratch(graph.vertexCount()));
    return new GraphView(graph, /* isReversed= */ false, new int[0], scratch);
  }

  public GraphView reversed() {
    return new GraphView(graph, !isReversed, avoided, scratch);
  }

  public GraphView avoiding(int[] vertices) {
    int[] all = Arrays.copyOf(vertices, vertices.length + avoided.length);
    System.arraycopy(avoided, 0, all, vertices.length, avoided.length);
    return new GraphView(graph, isReversed, Ints.sortedSet(all), scratch);
  }

  /** As {@link Graph#derived}, for what depends on the direction and the avoided vertices. */
  public <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return avoided.length > 0
        ? memo.get(key, type, maker)
        : graph.derived(List.of(key, isReversed), type, maker);
  }

  public boolean isReversed() {
    return isReversed;
  }

  public Graph graph() {
    return graph;
  }

  /** The length of an array by vertex. */
  public int vertexBound() {
    return graph.vertexCount();
  }

  /** The number of vertices that are not avoided. */
  public int vertexCount() {
    return graph.vertexCount() - avoided.length;
  }

  public Adjacency out() {
    return isReversed ? graph.in() : graph.out();
  }

  public Adjacency in() {
    return isReversed ? graph.out() : graph.in();
  }

  /** The rows that together hold each vertex's neighbors when direction is ignored. */
  public List<Adjacency> bothWays() {
    return graph.isDirected() ? List.of(graph.out(), graph.in()) : List.of(graph.out());
  }

  /** What distances count in: the unit of the graph's costs, or else hops. */
  public CostUnit unit() {
    return out().costs().map(ArcCosts::unit).orElse(CostUnit.WHOLE);
  }

  /** The vertices that are not avoided, ascending. */
  public int[] vertices() {
    return IntStream.range(0, vertexBound()).filter(vertex -> !avoids(vertex)).toArray();
  }

  /** Whether its vertices have few neighbors on average, as on a road map. */
  public boolean isSparse() {
    return out().offsets()[vertexBound()] <= 8L * vertexBound();
  }

  public boolean avoids(int vertex) {
    return Arrays.binarySearch(avoided, vertex) >= 0;
  }

  /** Ascending, and not to be changed. */
  public int[] avoided() {
    return avoided;
  }

  /** A new bitmap of the avoided vertices. */
  public long[] avoidedBits() {
    long[] bits = Bits.none(vertexBound());
    Bits.setAll(bits, avoided);
    return bits;
  }

  /** Lends {@code work} an empty bitmap, which it must leave empty. */
  public <R> R withBitmap(Function<long[], R> work) {
    return scratch.bitmaps.use(work);
  }

  /** The vertex that is likeliest to lie in a giant component. The view must have a vertex. */
  public int bestConnected() {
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
}
