package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.parallel.Team;

/**
 * The depths of up to 64 searches, run as one (Then and others, "The More the Merrier", VLDB 2014).
 * It is for graphs in which all vertices look alike, so that few can be ruled out.
 *
 * <p>Bit {@code i} of {@code masks[v]} says that search {@code i} has reached {@code v}. A step ORs
 * each mask into its neighbors' in {@code grown}: pushed from the few that changed, or else pulled
 * by every vertex that is not yet full, on all cores.
 */
final class Eccentricities {
  /** Each step may read every arc, so with more steps than this, single searches are cheaper. */
  private static final int MOST_STEPS = 48;

  private static final int PUSH_SHARE = 8;
  private static final int BLOCK = 1 << 12;

  private final Network network;
  private final Budget budget;
  private final long full;
  private final long[] avoided;
  private final long[] masks;
  private final long[] grown;
  private final IntList changed = new IntList();

  private Eccentricities(Network network, int searches, Budget budget) {
    int vertexCount = network.graph().vertexCount();
    Memory.reserve(2L * Long.BYTES * vertexCount, "the searches for the diameter");
    this.network = network;
    this.budget = budget;
    this.full = -1L >>> (Long.SIZE - searches);
    this.avoided = network.avoidedBits();
    this.masks = new long[vertexCount];
    this.grown = new long[vertexCount];
  }

  /** Whether this beats single searches of a core of that size. */
  static boolean paysOff(Survey survey, int coreSize) {
    return survey.longest() <= MOST_STEPS && coreSize >= survey.network().graph().vertexCount() / 4;
  }

  /** The greatest depth of a search from each source. */
  static int[] of(Network network, int[] sources, Budget budget) {
    Eccentricities searches = new Eccentricities(network, sources.length, budget);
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
        push(network.out(), changed.get(index));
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
    int[] offsets = network.in().offsets();
    int[] sources = network.in().targets();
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
