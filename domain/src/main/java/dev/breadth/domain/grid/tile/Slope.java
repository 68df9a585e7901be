package dev.breadth.domain.grid.tile;

/** Which moves lie on shortest routes. It is valid only during the call that is given it. */
public final class Slope {
  private final Tiling tiling;
  private final Wave wave;
  private final Marks marks;

  Slope(Tiling tiling, Wave wave, Marks marks) {
    this.tiling = tiling;
    this.wave = wave;
    this.marks = marks;
  }

  /** The length of the shortest routes. */
  public int steps() {
    return wave.depth();
  }

  /** Whether a shortest route begins at this start. */
  public boolean beginsAt(int start) {
    return wave.hasReached(tiling.slot(start));
  }

  /** Whether a legal move from a position on a shortest route stays on one. */
  public boolean continues(int from, int to) {
    return marks.isDownhill(from, to);
  }
}
