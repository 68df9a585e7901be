package dev.breadth.kernel.grid;

/**
 * Tells which moves lead nearer to a cell, and which further from it, on squares with four moves or
 * on hexagons. That depends only on the rough direction, so it is looked up.
 */
final class Bearings {
  /** Differences in the {@link Lattice} count up to this, as no move changes one by more. */
  private static final int NEAR = 2;

  private static final int KINDS = 2 * NEAR + 1;

  private final byte[] nearer = new byte[KINDS * KINDS * KINDS];
  private final byte[] further = new byte[nearer.length];

  Bearings(Lattice lattice, BucketFrontier.Way[] ways) {
    for (int down = -2 * NEAR; down <= 2 * NEAR; down++) {
      for (int across = -2 * NEAR; across <= 2 * NEAR; across++) {
        if (lattice.hasCellAt(down, across)) {
          note(lattice, ways, down, across);
        }
      }
    }
  }

  private void note(Lattice lattice, BucketFrontier.Way[] ways, int down, int across) {
    int before = lattice.moves(Math.abs(down), Math.abs(across));
    for (int number = 0; number < ways.length; number++) {
      int after =
          lattice.moves(
              Math.abs(down + ways[number].down()), Math.abs(across + ways[number].across()));
      nearer[kindOf(down, across)] |= (byte) (after < before ? 1 << number : 0);
      further[kindOf(down, across)] |= (byte) (after > before ? 1 << number : 0);
    }
  }

  /** A bit for each move that leads nearer, from so far below and right of the cell. */
  int nearer(int down, int across) {
    return nearer[kindOf(down, across)];
  }

  int further(int down, int across) {
    return further[kindOf(down, across)];
  }

  private static int kindOf(int down, int across) {
    return (rough(down) * KINDS + rough(across)) * KINDS + rough(Math.abs(across) - Math.abs(down));
  }

  private static int rough(int difference) {
    return Math.max(-NEAR, Math.min(NEAR, difference)) + NEAR;
  }
}
