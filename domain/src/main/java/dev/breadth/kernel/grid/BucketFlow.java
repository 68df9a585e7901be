package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The first move from each position towards the goals, as a {@link BucketFrontier} finds them. */
final class BucketFlow {
  private static final int PAGE_BITS = 12;

  private static final byte[] BLANK = new byte[1 << PAGE_BITS];

  private final Terrain terrain;

  /** The number of each position's move plus 1, in pages that are made as the search gets there. */
  private final byte[][] pages;

  /** Searches as far as {@code bound} units from the goals, of which there is at least one. */
  BucketFlow(Terrain terrain, BucketFrontier frontier, int[] goals, long bound, Budget budget) {
    this.terrain = terrain;
    this.pages = new byte[(terrain.base().indexBound() >>> PAGE_BITS) + 1][];
    Arrays.fill(pages, BLANK);
    frontier.begin(goals, Terrain.NOWHERE);
    IntConsumer noting = position -> note(position, frontier.label(position));
    IntConsumer expanding =
        position -> {
          note(position, frontier.label(position));
          frontier.expand(position);
        };
    while (frontier.hasNext()) {
      budget.spend(frontier.takeAll(frontier.leastEstimatedCost() <= bound ? expanding : noting));
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void note(int position, long label) {
    byte[] page = pages[position >>> PAGE_BITS];
    if (page == BLANK) {
      page = new byte[BLANK.length];
      pages[position >>> PAGE_BITS] = page;
    }
    page[position & (BLANK.length - 1)] =
        (byte) (label == 0 ? 0 : (label & BucketFrontier.EXIT_MASK) + 1);
  }

  /** The next position, or {@link Terrain#NOWHERE}. */
  int next(int position) {
    int exit = pages[position >>> PAGE_BITS][position & (BLANK.length - 1)];
    return exit == 0 ? Terrain.NOWHERE : position + terrain.offsets(position)[exit - 1];
  }
}
