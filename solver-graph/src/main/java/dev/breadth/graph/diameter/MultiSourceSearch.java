package dev.breadth.graph.diameter;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.Bits;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;

/**
 * Multi-source breadth-first search: up to 64 searches run as one (Then and others, "The More the
 * Merrier", VLDB 2014). It is for graphs on which bounds prune few vertices.
 *
 * <p>Bit {@code i} of {@code masks[v]} says that search {@code i} has reached {@code v}. A step ORs
 * each mask into its neighbors' masks in {@code grown}. If few vertices {@code changed}, they push
 * their masks. Otherwise every vertex pulls until its mask is {@code full}, on all cores.
 */
final class MultiSourceSearch {
  /** Each step may read every arc, so with more steps than this, single searches are cheaper. */
  private static final int MOST_STEPS = 48;

  private static final int PUSH_SHARE = 8;
  private static final int BLOCK = 1 << 12;

  private final GraphView view;
  private final Budget budget;
  private final long full;
  private final long[] avoided;
  private final long[] masks;
  private final long[] grown;
  private final IntList changed = new IntList();

  private MultiSourceSearch(GraphView view, int searches, Budget budget) {
    int vertexCount = view.vertexBound();
    Memory.reserve(2L * Long.BYTES * vertexCount, "the searches for the diameter");
    this.view = view;
    this.budget = budget;
    this.full = -1L >>> (Long.SIZE - searches);
    this.avoided = view.avoidedBits();
    this.masks = new long[vertexCount];
    this.grown = new long[vertexCount];
  }

  /** Whether this beats single searches of a core of that size. */
  static boolean paysOff(SingleSourceSearch searches, int coreSize) {
    return searches.lowerBound() <= MOST_STEPS && coreSize >= searches.view.vertexBound() / 4;
  }

  static int[] eccentricities(GraphView view, int[] sources, Budget budget) {
    MultiSourceSearch searches = new MultiSourceSearch(view, sources.length, budget);
    for (int index = 0; index < sources.length; index++) {
      searches.grown[sources[index]] |= 1L << index;
    }
    int[] depths = new int[sources.length];
    long running = searches.commit();
    for (int depth = 0; running != 0; depth++) {
      for (long bits = running; bits != 0; bits &= bits - 1) {
        depths[Long.numberOfTrailingZeros(bits)] = depth;
      }
      searches.step();
      running = searches.commit();
    }
    return depths;
  }

  /** Takes over the grown masks; returns the searches that got further. */
  private long commit() {
    long running = 0;
    long reached = 0;
    changed.clear();
    for (int vertex = 0; vertex < masks.length; vertex++) {
      long fresh = grown[vertex] & ~masks[vertex];
      if (fresh != 0 && !Bits.has(avoided, vertex)) {
        masks[vertex] |= fresh;
        running |= fresh;
        reached += Long.bitCount(fresh);
        changed.add(vertex);
      }
    }
    budget.spend(reached);
    return running;
  }

  private void step() {
    if (changed.size() < masks.length / PUSH_SHARE) {
      for (int index = 0; index < changed.size(); index++) {
        push(view.out(), changed.get(index));
      }
    } else {
      Team.forEach(budget.threads(), masks.length / BLOCK + 1, (member, block) -> pullBlock(block));
    }
  }

  private void push(Adjacency out, int vertex) {
    int[] targets = out.targets();
    long mask = masks[vertex];
    for (int arc = out.offsets()[vertex], end = out.offsets()[vertex + 1]; arc < end; arc++) {
      grown[targets[arc]] |= mask;
    }
  }

  private void pullBlock(int block) {
    int[] offsets = view.in().offsets();
    int[] sources = view.in().targets();
    int end = (int) Math.min(masks.length, (block + 1L) * BLOCK);
    for (int vertex = block * BLOCK; vertex < end; vertex++) {
      long mask = masks[vertex];
      for (int arc = offsets[vertex]; arc < offsets[vertex + 1] && mask != full; arc++) {
        mask |= masks[sources[arc]];
      }
      grown[vertex] = mask;
    }
    budget.check();
  }
}
