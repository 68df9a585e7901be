package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Memory;

/**
 * What a search with goals keeps beside its {@link TileFrontier}, at four words a tile: the reached
 * cells whose depth is 0, 1 and 2 modulo 3, then the goals. Neighbors differ in depth by at most
 * one, so that remainder is enough to tell which neighbors are nearer.
 */
final class DepthResidues {
  private static final int PHASES = 3;
  private static final int GOALS = PHASES;
  private static final int PLANES = PHASES + 1;

  private final Tiling tiling;
  private final long[] planes;

  DepthResidues(Tiling tiling) {
    Memory.reserve((long) tiling.open.length * PLANES * Long.BYTES, "the search");
    this.tiling = tiling;
    this.planes = new long[tiling.open.length * PLANES];
  }

  void setGoals(int[] positions) {
    for (int position : positions) {
      int slot = tiling.slot(position);
      planes[(slot >>> 6) * PLANES + GOALS] |= 1L << slot;
    }
  }

  void clearGoals(int[] positions) {
    for (int position : positions) {
      clear(tiling.slot(position) >>> 6);
    }
  }

  void clear(int tile) {
    for (int plane = 0; plane < PLANES; plane++) {
      planes[tile * PLANES + plane] = 0;
    }
  }

  /** Notes the depth of the frontier's current layer, and says whether that holds a goal. */
  boolean note(TileFrontier frontier) {
    int[] tiles = frontier.tiles();
    long[] fronts = frontier.fronts();
    int phase = frontier.depth() % PHASES;
    long goals = 0;
    for (int at = 0, size = frontier.size(); at < size; at++) {
      planes[tiles[at] * PLANES + phase] |= fronts[at];
      goals |= planes[tiles[at] * PLANES + GOALS] & fronts[at];
    }
    return goals != 0;
  }

  /** The phase of the layer before that of a reached cell. */
  int phaseBefore(int slot) {
    return has(slot, 0) ? 2 : has(slot, 1) ? 0 : 1;
  }

  boolean has(int slot, int plane) {
    return (planes[(slot >>> 6) * PLANES + plane] & (1L << slot)) != 0;
  }
}
