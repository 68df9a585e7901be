package dev.breadth.domain.grid.tile;

import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.PackedMoves;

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

  /** Offers those moves from a position on a shortest route that stay on one, in tie order. */
  public void moves(Terrain terrain, int from, PackedMoves moves) {
    int row = tiling.floor.row(from);
    int column = tiling.floor.column(from);
    int phase = marks.phaseBefore(tiling.slot(row, column));
    for (int number = 0; number < terrain.moveCount(); number++) {
      Move move = terrain.move(number);
      if (marks.has(tiling.slot(row + move.rows(), column + move.columns()), phase)) {
        int to = terrain.step(from, number);
        if (to != Terrain.NOWHERE) {
          moves.add(move.label(), to);
        }
      }
    }
  }
}
