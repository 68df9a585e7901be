package dev.breadth.graph.pairs;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import dev.breadth.graph.search.QueueSearch;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The shortest-path DAG of a finished {@link BidirectionalSearch}, found by working outwards from
 * the middle layer, where the two sides overlap.
 *
 * <p>{@code layers[d]} lists, ascending, where a shortest route can be after {@code d} moves.
 * {@code marks} is a borrowed bitmap of one such layer, {@code marked}.
 *
 * <p>From the middle on, the search has read only incoming rows, and the outgoing row of a hub may
 * be far longer than all of those together. So the first route reads a row only up to its first
 * move, and a count transposes the incoming rows, one layer at a time: the successors of the
 * layer's vertex {@code i} are a linked list in {@code links}, from {@code heads[i]}.
 */
final class BidirectionalDag implements ShortestPathDag {
  /** What the reader asked for. Listing {@code ROUTES} jumps between depths, so it marks none. */
  private enum Purpose {
    ROUTES,
    FIRST_ROUTE,
    COUNT
  }

  private final GraphView view;
  private final QueueSearch forward;
  private final int[][] layers;
  private final long[] marks;
  private final IntList links = new IntList(); // pairs of a successor and the next link, or -1
  private int[] heads = {};
  private int[] marked = {};
  private int transposedDepth = -1;
  private Purpose purpose = Purpose.ROUTES;

  BidirectionalDag(
      GraphView view,
      QueueSearch forward,
      int[] middle,
      QueueSearch backward,
      long[] marks,
      Budget budget) {
    this.view = view;
    this.forward = forward;
    this.marks = marks;
    this.layers = new int[forward.depth() + backward.depth() + 1][];
    layers[forward.depth()] = Ints.sortedSet(middle);
    for (int depth = forward.depth() - 1; depth >= 0; depth--) {
      layers[depth] = leadingTo(layers[depth + 1], forward, depth, view.out(), budget);
    }
    for (int depth = forward.depth() + 1; depth <= steps(); depth++) {
      layers[depth] = leadingTo(layers[depth - 1], backward, steps() - depth, view.in(), budget);
    }
  }

  /** Serves one question, and then empties the bitmap. */
  <T> T readBy(Function<ShortestPathDag, T> reader) {
    T result = reader.apply(this);
    Bits.clearAll(marks, marked);
    return result;
  }

  /** The vertices of one side's layer that have an arc into {@code next}. */
  private int[] leadingTo(int[] next, QueueSearch side, int depth, Adjacency rows, Budget budget) {
    mark(next);
    IntList leading = new IntList();
    for (int position = side.layerBegin(depth); position < side.layerBegin(depth + 1); position++) {
      int vertex = side.vertexAt(position);
      if (arcInto(next, rows, vertex, rows.offsets()[vertex]) >= 0) {
        leading.add(vertex);
      }
    }
    budget.check();
    return Ints.sortedSet(leading.toArray());
  }

  @Override
  public int steps() {
    return layers.length - 1;
  }

  @Override
  public List<Long> starts() {
    List<Long> starts = new ArrayList<>();
    for (int position = 0; position < forward.layerBegin(1); position++) {
      if (Arrays.binarySearch(layers[0], forward.vertexAt(position)) >= 0) {
        starts.add((long) forward.vertexAt(position));
      }
    }
    return starts;
  }

  @Override
  public void moves(long node, int depth, PackedMoves moves) {
    int from = (int) node;
    int[] next = layers[depth + 1];
    if (next.length == 1) {
      moves.add("", next[0]);
    } else if (purpose == Purpose.COUNT && depth >= forward.depth()) {
      transpose(depth);
      int link = heads[Arrays.binarySearch(layers[depth], from)];
      for (; link >= 0; link = links.get(link + 1)) {
        moves.add("", links.get(link));
      }
    } else {
      if (purpose != Purpose.ROUTES) {
        mark(next);
      }
      Adjacency out = view.out();
      for (int arc = arcInto(next, out, from, out.offsets()[from]); arc >= 0; ) {
        moves.add("", out.targets()[arc]);
        arc = purpose == Purpose.FIRST_ROUTE ? -1 : arcInto(next, out, from, arc + 1);
      }
    }
  }

  private void transpose(int depth) {
    if (depth == transposedDepth) {
      return;
    }
    transposedDepth = depth;
    int[] layer = layers[depth];
    mark(layer);
    heads = new int[layer.length];
    Arrays.fill(heads, -1);
    links.clear();
    Adjacency in = view.in();
    for (int to : layers[depth + 1]) {
      for (int arc = arcInto(layer, in, to, in.offsets()[to]);
          arc >= 0;
          arc = arcInto(layer, in, to, arc + 1)) {
        int from = Arrays.binarySearch(layer, in.targets()[arc]);
        links.add(to);
        links.add(heads[from]);
        heads[from] = links.size() - 2;
      }
    }
  }

  @Override
  public Route<Long> firstRoute(Budget budget) {
    purpose = Purpose.FIRST_ROUTE;
    return ShortestPathDag.super.firstRoute(budget);
  }

  @Override
  public RouteCount countRoutes(Budget budget) {
    purpose = Purpose.COUNT;
    return ShortestPathDag.super.countRoutes(budget);
  }

  @Override
  public boolean hasLabels() {
    return false;
  }

  @SuppressWarnings("ReferenceEquality")
  private void mark(int[] layer) {
    if (layer != marked) {
      Bits.clearAll(marks, marked);
      Bits.setAll(marks, layer);
      marked = layer;
    }
  }

  /** A vertex's first arc, from {@code begin} on, into a layer; or -1. */
  @SuppressWarnings("ReferenceEquality")
  private int arcInto(int[] layer, Adjacency rows, int vertex, int begin) {
    int[] targets = rows.targets();
    boolean isMarked = layer == marked;
    for (int arc = begin, end = rows.offsets()[vertex + 1]; arc < end; arc++) {
      int to = targets[arc];
      if (isMarked ? Bits.has(marks, to) : Arrays.binarySearch(layer, to) >= 0) {
        return arc;
      }
    }
    return -1;
  }
}
