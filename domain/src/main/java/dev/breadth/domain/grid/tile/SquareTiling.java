package dev.breadth.domain.grid.tile;

import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Floor;

/** Upright tiles, for eight moves, whose fronts run along rows and columns. */
final class SquareTiling extends Tiling {
  private final int width;
  private final Corners corners;

  SquareTiling(Floor floor, Corners corners) {
    super(floor, tilesAlong(floor.rows()) * tilesAlong(floor.columns()));
    this.width = tilesAlong(floor.columns());
    this.corners = corners;
  }

  private static int tilesAlong(int cells) {
    return (cells + SIDE - 1) / SIDE + 2;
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
  int spread(Wave wave) {
    int listed = 0;
    for (int at = 0; at < wave.size(); at++) {
      listed = spreadTile(wave, wave.tiles()[at], wave.fronts()[at], listed);
    }
    return listed;
  }

  /** Makes the vertical part of each move first, which leaves it in one of three tiles. */
  private int spreadTile(Wave wave, int tile, long front, int listedBefore) {
    long[] passable = wave.passable();
    long here = passable[tile];
    long openAbove = (here << SIDE) | (passable[tile - width] >>> LAST_ROW_SHIFT);
    long openBelow = (here >>> SIDE) | (passable[tile + width] << LAST_ROW_SHIFT);
    long openLeft = rightward(here) | intoTileOnRight(passable[tile - 1]);
    long openRight = leftward(here) | intoTileOnLeft(passable[tile + 1]);
    long upLeft = front & corners.allowed(openAbove, openLeft);
    long upRight = front & corners.allowed(openAbove, openRight);
    long downLeft = front & corners.allowed(openBelow, openLeft);
    long downRight = front & corners.allowed(openBelow, openRight);

    long goingLeft = front | (upLeft >>> SIDE) | (downLeft << SIDE);
    long goingRight = front | (upRight >>> SIDE) | (downRight << SIDE);
    long within = (front >>> SIDE) | (front << SIDE) | leftward(goingLeft) | rightward(goingRight);
    int listed = wave.offer(tile, within, listedBefore);
    listed = wave.offer(tile - 1, intoTileOnLeft(goingLeft), listed);
    listed = wave.offer(tile + 1, intoTileOnRight(goingRight), listed);
    listed =
        spill(
            wave,
            tile - width,
            upLeft << LAST_ROW_SHIFT,
            front << LAST_ROW_SHIFT,
            upRight << LAST_ROW_SHIFT,
            listed);
    return spill(
        wave,
        tile + width,
        downLeft >>> LAST_ROW_SHIFT,
        front >>> LAST_ROW_SHIFT,
        downRight >>> LAST_ROW_SHIFT,
        listed);
  }

  private static int spill(
      Wave wave, int tile, long goingLeft, long straight, long goingRight, int listedBefore) {
    int listed =
        wave.offer(tile, straight | leftward(goingLeft) | rightward(goingRight), listedBefore);
    listed = wave.offerRarely(tile - 1, intoTileOnLeft(goingLeft), listed);
    return wave.offerRarely(tile + 1, intoTileOnRight(goingRight), listed);
  }

  private static long leftward(long cells) {
    return (cells & ~FIRST_COLUMN) >>> 1;
  }

  private static long rightward(long cells) {
    return (cells & ~LAST_COLUMN) << 1;
  }

  private static long intoTileOnLeft(long cells) {
    return (cells & FIRST_COLUMN) << LAST_COLUMN_SHIFT;
  }

  private static long intoTileOnRight(long cells) {
    return (cells & LAST_COLUMN) >>> LAST_COLUMN_SHIFT;
  }
}
