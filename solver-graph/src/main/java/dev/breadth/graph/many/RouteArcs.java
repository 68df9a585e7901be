package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.NarrowLongs;
import dev.breadth.graph.cost.RepeatedDijkstra;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The arcs that lie on the shortest routes from one start, found by a breadth-first search. With
 * costs, that search follows only the arcs of cheapest routes, so it finds those with the fewest
 * moves. It is scratch space for one thread.
 *
 * <p>Arc {@code i} leads from {@code tails[i]} to {@code heads[i]}. All arcs into a vertex come
 * before any out of it. An avoided vertex has a depth below all others, so that no arc leads there.
 */
final class RouteArcs {
  private static final int UNSEEN = 1 << 30;
  private static final int AVOIDED = -1;
  private static final int VERTICES_PER_CHECK = 1 << 14;

  /** The vertices that were reached, the start first. */
  final int[] vertices;

  final int[] tails;
  final int[] heads;
  int vertexCount;
  int arcCount;

  private final Adjacency out;
  private final Adjacency in;

  /** Whether it may pay to go bottom up. */
  private final boolean isDense;

  private final Budget budget;
  private final int[] depths;
  private final @Nullable RepeatedDijkstra dijkstra;

  RouteArcs(GraphView view, Budget budget) {
    this.out = view.out();
    this.in = view.in();
    this.isDense = !view.isSparse();
    this.budget = budget;
    // One slot more, since each is written down before it is known whether it belongs.
    int mostArcs = (int) view.graph().edgeCount() + 1;
    this.vertices = Ints.zeros(view.vertexBound() + 1, StartGroups.PURPOSE);
    this.tails = Ints.zeros(mostArcs, StartGroups.PURPOSE);
    this.heads = Ints.zeros(mostArcs, StartGroups.PURPOSE);
    this.depths = Ints.zeros(view.vertexBound(), StartGroups.PURPOSE);
    this.dijkstra = view.graph().hasCosts() ? new RepeatedDijkstra(view, budget) : null;
    Arrays.setAll(depths, vertex -> view.avoids(vertex) ? AVOIDED : UNSEEN);
  }

  /** Forgets the last search. The start is not avoided. */
  void findFrom(int start) {
    for (int at = 0; at < vertexCount; at++) {
      depths[vertices[at]] = UNSEEN;
    }
    vertices[0] = start;
    depths[start] = 0;
    vertexCount = 1;
    arcCount = 0;
    if (dijkstra == null) {
      followAll();
    } else {
      followCheapest(start, dijkstra);
    }
  }

  private void followAll() {
    long unseenArcs = in.offsets()[depths.length];
    for (int begin = 0, depth = 0; begin < vertexCount && depth < budget.maxDepth(); depth++) {
      int end = vertexCount;
      unseenArcs -= isDense ? arcsOf(in, begin, end) : 0;
      if (isDense && arcsOf(out, begin, end) > unseenArcs + depths.length) {
        expandBottomUp(depth);
      } else {
        expandLayer(begin, end, depth + 1);
      }
      if (begin / VERTICES_PER_CHECK != end / VERTICES_PER_CHECK) {
        budget.check();
      }
      begin = end;
    }
    budget.spend(vertexCount);
  }

  private long arcsOf(Adjacency rows, int begin, int end) {
    long arcs = 0;
    for (int at = begin; at < end; at++) {
      arcs += rows.degree(vertices[at]);
    }
    return arcs;
  }

  /**
   * Lets each unseen vertex look for arcs from the layer, since those vertices have fewer arcs than
   * it has.
   */
  private void expandBottomUp(int depth) {
    for (int head = 0; head < depths.length; head++) {
      if (depths[head] == UNSEEN && addArcsInto(head, depth)) {
        depths[head] = depth + 1;
        vertices[vertexCount++] = head;
      }
    }
  }

  private boolean addArcsInto(int head, int tailDepth) {
    int[] sources = in.targets();
    int arcs = arcCount;
    for (int arc = in.offsets()[head], last = in.offsets()[head + 1]; arc < last; arc++) {
      tails[arcs] = sources[arc];
      heads[arcs] = head;
      arcs += depths[sources[arc]] == tailDepth ? 1 : 0;
    }
    boolean hasAny = arcs > arcCount;
    arcCount = arcs;
    return hasAny;
  }

  /**
   * Whether a neighbor is new, or on the next layer, is hard to predict, so it does not branch on
   * that.
   */
  private void expandLayer(int begin, int end, int nextDepth) {
    int[] offsets = out.offsets();
    int[] targets = out.targets();
    int size = vertexCount;
    int arcs = arcCount;
    for (int at = begin; at < end; at++) {
      int tail = vertices[at];
      for (int arc = offsets[tail], last = offsets[tail + 1]; arc < last; arc++) {
        int head = targets[arc];
        int known = depths[head];
        depths[head] = Math.min(known, nextDepth);
        vertices[size] = head;
        size += (UNSEEN - 1 - known) >>> 31;
        tails[arcs] = tail;
        heads[arcs] = head;
        arcs += (nextDepth - 1 - known) >>> 31;
      }
    }
    vertexCount = size;
    arcCount = arcs;
  }

  private void followCheapest(int start, RepeatedDijkstra costs) {
    costs.run(start, _ -> true);
    for (int at = 0; at < vertexCount; at++) {
      expandCheapest(vertices[at], costs);
    }
  }

  private void expandCheapest(int tail, RepeatedDijkstra costs) {
    NarrowLongs prices = out.costs().orElseThrow().units();
    long soFar = costs.costOf(tail);
    for (int arc = out.offsets()[tail], end = out.offsets()[tail + 1]; arc < end; arc++) {
      int head = out.targets()[arc];
      if (costs.costOf(head) - soFar == prices.get(arc) && depths[head] > depths[tail]) {
        if (depths[head] == UNSEEN) {
          depths[head] = depths[tail] + 1;
          vertices[vertexCount++] = head;
        }
        tails[arcCount] = tail;
        heads[arcCount++] = head;
      }
    }
  }
}
