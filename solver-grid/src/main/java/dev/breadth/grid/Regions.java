package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Measures the connected regions of a terrain, by flooding each in turn. */
final class Regions {
  private static final int CELLS_PER_PAYMENT = 1 << 14;

  private final Terrain terrain;
  private final Budget budget;
  private final long[] unseen;

  /** A ring whose length is a power of two, so that it holds only a flood's edge. */
  private int[] queue = new int[256];

  private int taken;
  private int added;

  private Regions(Terrain terrain, Budget budget) {
    long[] open = terrain.positions().bits();
    Memory.reserve((long) open.length * Long.BYTES, "the search");
    this.terrain = terrain;
    this.budget = budget;
    this.unseen = open.clone();
  }

  /** Largest first. */
  static List<Long> sizes(Terrain terrain, Budget budget) {
    int[] sizes = new Regions(terrain, budget).floodAll();
    Arrays.sort(sizes);
    return Views.of(sizes.length, rank -> (long) sizes[sizes.length - 1 - rank]);
  }

  private int[] floodAll() {
    IntStream.Builder sizes = IntStream.builder();
    for (int word = 0; word < unseen.length; word++) {
      while (unseen[word] != 0) {
        sizes.add(flood(word * Long.SIZE + Long.numberOfTrailingZeros(unseen[word])));
      }
    }
    budget.spend(taken % CELLS_PER_PAYMENT);
    return sizes.build().toArray();
  }

  private int flood(int seed) {
    int before = added;
    reach(seed);
    while (taken < added) {
      expand(queue[taken & (queue.length - 1)]);
      if (++taken % CELLS_PER_PAYMENT == 0) {
        budget.spend(CELLS_PER_PAYMENT);
      }
    }
    return added - before;
  }

  private void expand(int from) {
    for (int move = 0; move < terrain.moveCount(); move++) {
      int to = terrain.step(from, move);
      if (to != Terrain.NOWHERE && (unseen[to >>> 6] & (1L << to)) != 0) {
        reach(to);
      }
    }
  }

  private void reach(int position) {
    if (added - taken == queue.length) {
      // With the ring in both halves, each entry is where the longer mask looks for it.
      int length = queue.length;
      queue = Arrays.copyOf(queue, 2 * length);
      System.arraycopy(queue, 0, queue, length, length);
    }
    unseen[position >>> 6] &= ~(1L << position);
    queue[added++ & (queue.length - 1)] = position;
  }
}
