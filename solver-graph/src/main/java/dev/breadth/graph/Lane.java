package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.collection.IntList;

/**
 * One thread's part of a {@link TopDown} search. Each step is a short loop with no branch that
 * depends on what it loads, so the processor overlaps many cache misses.
 *
 * <p>{@code frontier} and {@code next} hold its own vertices of this layer and the next. {@code
 * posts} are two lists of neighbors, used by turns: others still read one while it fills the other.
 */
final class Lane {
  private static final int POST_CAPACITY = 8192;

  /** A thread owns runs of 2^13 vertices, so that few cache lines of the bitmap have two owners. */
  private static final int RUN_BITS = 13;

  /** Rows up to this long, as on road maps, are copied by a fixed number of moves. */
  private static final int SHORT_ROW = 4;

  private static final int ROWS_FETCHED = POST_CAPACITY / SHORT_ROW;

  private final int[][] posts = new int[2][POST_CAPACITY + SHORT_ROW];
  private final int[] postSizes = new int[2];
  private final IntList own = new IntList();
  private IntList frontier = new IntList();
  private IntList next = new IntList();
  private int[] offsets = {};
  private int[] targets = {};
  private int member;
  private int width;
  private long frontierArcs;

  @SuppressWarnings("UnusedVariable") // Keeping the sum keeps the compiler from dropping its loads.
  private int fetched;

  // Posting goes on at this vertex of the frontier, after this many of its arcs.
  private int postedVertices;
  private int postedArcs;

  /** Takes its share of a layer, as one of {@code width} lanes: a power of two. */
  void begin(Adjacency out, int[] layer, int member, int width) {
    this.offsets = out.offsets();
    this.targets = out.targets();
    this.member = member;
    this.width = width;
    pickOwn(layer, layer.length, next);
    turnOver();
  }

  /** Posts as many of the frontier's neighbors as fit. */
  void post(int round) {
    int[] post = posts[round];
    int[] vertices = frontier.array();
    int[] neighbors = targets;
    int size = 0;
    int index = postedVertices;
    int skipped = postedArcs;
    if (frontierArcs > 0) {
      fetched = fetchRows(vertices, index, Math.min(frontier.size(), index + ROWS_FETCHED));
    }
    for (int count = frontier.size(); index < count; index++) {
      int begin = offsets[vertices[index]] + skipped;
      int length = offsets[vertices[index] + 1] - begin;
      int room = POST_CAPACITY - size;
      if (length > room) {
        System.arraycopy(neighbors, begin, post, size, room);
        size += room;
        skipped += room;
        break;
      }
      copyRow(neighbors, begin, post, size, length);
      size += length;
      skipped = 0;
    }
    postedVertices = index;
    postedArcs = skipped;
    postSizes[round] = size;
  }

  /** Draws rows into the cache, in a loop tight enough that dozens of misses overlap. */
  private int fetchRows(int[] vertices, int begin, int end) {
    int sum = 0;
    for (int index = begin; index < end; index++) {
      sum += targets[Math.min(offsets[vertices[index]], targets.length - 1)];
    }
    return sum;
  }

  /** May copy a little past the row's end; the next row overwrites that. */
  private static void copyRow(int[] neighbors, int begin, int[] post, int at, int length) {
    if (length <= SHORT_ROW && begin <= neighbors.length - SHORT_ROW) {
      post[at] = neighbors[begin];
      post[at + 1] = neighbors[begin + 1];
      post[at + 2] = neighbors[begin + 2];
      post[at + 3] = neighbors[begin + 3];
    } else {
      System.arraycopy(neighbors, begin, post, at, length);
    }
  }

  /** Adds its own unseen vertices in a lane's post to the next layer. */
  void collect(Lane sender, int round, long[] seen) {
    if (width == 1) {
      Wave.appendUnseen(posts[round], 0, postSizes[round], seen, next);
    } else {
      pickOwn(sender.posts[round], sender.postSizes[round], own);
      Wave.appendUnseen(own.array(), 0, own.size(), seen, next);
    }
  }

  private void pickOwn(int[] vertices, int count, IntList picked) {
    picked.clear();
    int[] slots = picked.makeRoom(count);
    int mask = width - 1;
    int self = member;
    int size = 0;
    for (int index = 0; index < count; index++) {
      int vertex = vertices[index];
      slots[size] = vertex;
      size += ((((vertex >>> RUN_BITS) & mask) ^ self) - 1) >>> 31; // 1 if the owner is self
    }
    picked.setSize(size);
  }

  /** Makes the next layer the frontier. */
  void advance(Territory territory) {
    territory.label(next.array(), next.size());
    turnOver();
  }

  private void turnOver() {
    IntList spent = frontier;
    frontier = next;
    next = spent;
    next.clear();
    postedVertices = 0;
    postedArcs = 0;
    frontierArcs = degreeSum(offsets, frontier.array(), frontier.size());
  }

  /** This also draws the offsets into the cache, ahead of posting. */
  private static int degreeSum(int[] offsets, int[] vertices, int count) {
    int sum = 0;
    for (int index = 0; index < count; index++) {
      sum += offsets[vertices[index] + 1] - offsets[vertices[index]];
    }
    return sum;
  }

  boolean hasPostedAll() {
    return postedVertices == frontier.size();
  }

  int frontierSize() {
    return frontier.size();
  }

  long frontierArcs() {
    return frontierArcs;
  }

  void copyFrontierTo(IntList merged) {
    System.arraycopy(
        frontier.array(), 0, merged.makeRoom(frontier.size()), merged.size(), frontier.size());
    merged.setSize(merged.size() + frontier.size());
  }
}
