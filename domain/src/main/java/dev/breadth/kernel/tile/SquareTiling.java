package dev.breadth.kernel.tile;

import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;

/**
 * Upright tiles, for eight moves, whose fronts run along rows and columns. They serve hexagons too:
 * a hexagon has the four sides of a square, and two of its diagonals.
 */
final class SquareTiling extends Tiling {
  private final int width;
  private final Corners corners;

  /** The cells of a tile that have each diagonal. */
  private final long withUpLeft;

  private final long withUpRight;
  private final long withDownLeft;
  private final long withDownRight;

  SquareTiling(Floor floor, Mover mover) {
    super(floor, tilesAlong(floor.rows()) * tilesAlong(floor.columns()));
    MoveSet moves = mover.moves();
    this.width = tilesAlong(floor.columns());
    this.corners = moves.isHexagonal() ? Corners.ALWAYS : mover.corners();
    long shifted = 0;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      shifted |= moves.isShifted(bit / SIDE, bit % SIDE) ? 1L << bit : 0;
    }
    this.withUpLeft = ~shifted;
    this.withDownRight = moves.isHexagonal() ? shifted : withUpLeft;
    this.withUpRight = moves.shiftsRows() ? withDownRight : withUpLeft;
    this.withDownLeft = moves.shiftsRows() ? withUpLeft : withDownRight;
  }

  private static int tilesAlong(int cells) {
    return Math.ceilDiv(cells, SIDE) + 2;
  }

  @Override
  int slot(int row, int column) {
    int tile = ((row >> 3) + 1) * width + (column >> 3) + 1;
    return tile * Long.SIZE + (row & 7) * SIDE + (column & 7);
  }

  @Override
  int position(int slot) {
    int tile = slot >>> 6;
    return floor.index(
        (tile / width - 1) * SIDE + ((slot >>> 3) & 7), (tile % width - 1) * SIDE + (slot & 7));
  }

  @Override
  void copyRow(int row) {
    for (int column = 0; column < floor.columns(); column += SIDE) {
      int slot = slot(row, column);
      open[slot >>> 6] |= (cellsFrom(row, column) & 0xFF) << slot;
    }
  }

  @Override
  int spread(TileFrontier frontier) {
    int listed = 0;
    for (int at = 0; at < frontier.size(); at++) {
      listed = spreadTile(frontier, frontier.tiles()[at], frontier.fronts()[at], listed);
    }
    return listed;
  }

  /** Makes the vertical part of each move first, which leaves it in one of three tiles. */
  private int spreadTile(TileFrontier frontier, int tile, long front, int listedBefore) {
    long[] passable = frontier.passable();
    long here = passable[tile];
    long openAbove = (here << SIDE) | (passable[tile - width] >>> LAST_ROW_SHIFT);
    long openBelow = (here >>> SIDE) | (passable[tile + width] << LAST_ROW_SHIFT);
    long openLeft = rightward(here) | intoTileOnRight(passable[tile - 1]);
    long openRight = leftward(here) | intoTileOnLeft(passable[tile + 1]);
    long upLeft = front & withUpLeft & corners.allowed(openAbove, openLeft);
    long upRight = front & withUpRight & corners.allowed(openAbove, openRight);
    long downLeft = front & withDownLeft & corners.allowed(openBelow, openLeft);
    long downRight = front & withDownRight & corners.allowed(openBelow, openRight);

    long goingLeft = front | (upLeft >>> SIDE) | (downLeft << SIDE);
    long goingRight = front | (upRight >>> SIDE) | (downRight << SIDE);
    long within = (front >>> SIDE) | (front << SIDE) | leftward(goingLeft) | rightward(goingRight);
    int listed = frontier.offer(tile, within, listedBefore);
    listed = frontier.offer(tile - 1, intoTileOnLeft(goingLeft), listed);
    listed = frontier.offer(tile + 1, intoTileOnRight(goingRight), listed);
    listed =
        spill(
            frontier,
            tile - width,
            upLeft << LAST_ROW_SHIFT,
            front << LAST_ROW_SHIFT,
            upRight << LAST_ROW_SHIFT,
            listed);
    return spill(
        frontier,
        tile + width,
        downLeft >>> LAST_ROW_SHIFT,
        front >>> LAST_ROW_SHIFT,
        downRight >>> LAST_ROW_SHIFT,
        listed);
  }

  private static int spill(
      TileFrontier frontier,
      int tile,
      long goingLeft,
      long straight,
      long goingRight,
      int listedBefore) {
    int listed =
        frontier.offer(tile, straight | leftward(goingLeft) | rightward(goingRight), listedBefore);
    listed = frontier.offerRarely(tile - 1, intoTileOnLeft(goingLeft), listed);
    return frontier.offerRarely(tile + 1, intoTileOnRight(goingRight), listed);
  }
}
