package dev.breadth.kernel.tile;

import dev.breadth.domain.grid.Floor;

/**
 * Tiles for four moves: each holds cells of one chessboard color, and is turned by 45 degrees.
 *
 * <p>With four moves a front runs diagonally and has one color, so an upright tile would hold four
 * of its cells on average. Take {@code u = (row + column) / 2} and {@code v = (column - row) / 2},
 * rounded down, as a cell's row and column among those of its color. A front then fills whole rows
 * or columns of a tile, and the four moves become a square:
 *
 * <pre>
 *   from an odd cell:   (u, v)  (u, v + 1)  (u + 1, v)  (u + 1, v + 1)   all even
 *   from an even cell:  (u, v)  (u, v - 1)  (u - 1, v)  (u - 1, v - 1)   all odd
 * </pre>
 *
 * So two shifts make all moves, and they spill into only three other tiles. Tiles are numbered
 * along the map's rows like bricks, which wastes no corners; the lowest bit is the color.
 */
final class DiamondTiling extends Tiling {
  private static final int MARGIN = 2;
  private static final long MAIN_DIAGONAL = 0x8040201008040201L;

  private final int width;

  /** What the next tile in {@code u}, and in {@code v}, adds to a tile's number. */
  private final int nextU;

  private final int nextV;

  DiamondTiling(Floor floor) {
    super(floor, (floor.rows() / SIDE + 3 * MARGIN) * widthFor(floor));
    this.width = widthFor(floor);
    this.nextU = 1 + width;
    this.nextV = 1 - width;
  }

  /** Odd, so that both steps are even and keep the color. */
  private static int widthFor(Floor floor) {
    return (floor.columns() / SIDE + MARGIN + 1) | 1;
  }

  @Override
  int slot(int row, int column) {
    int u = (row + column) >> 1;
    int v = (column - row) >> 1;
    int tile = (u >> 3) * nextU + (v >> 3) * nextV + MARGIN * nextU + ((row + column) & 1);
    return tile * Long.SIZE + (u & 7) * SIDE + (v & 7);
  }

  @Override
  int position(int slot) {
    int color = (slot >>> 6) & 1;
    int evenTile = (slot >>> 6) - color;
    int down = evenTile / width - MARGIN;
    int across = evenTile % width - MARGIN;
    int u = (across + down) / 2 * SIDE + ((slot >>> 3) & 7);
    int v = (across - down) / 2 * SIDE + (slot & 7);
    return floor.index(u - v, u + v + color);
  }

  @Override
  void copyRow(int row) {
    for (int first = 0; first < 2; first++) {
      for (int column = first; column < floor.columns(); ) {
        column += 2 * copyRun(row, column);
      }
    }
  }

  /**
   * Every other cell of a row lies on a diagonal of its tile. Copies to the tile's edge, and says
   * how many.
   */
  private int copyRun(int row, int column) {
    int slot = slot(row, column);
    int length = SIDE - Math.max((slot >>> 3) & 7, slot & 7);
    long run = everyOther(cellsFrom(row, column)) & ((1 << length) - 1);
    open[slot >>> 6] |= ((run * FIRST_COLUMN) & MAIN_DIAGONAL) << slot;
    return length;
  }

  /** Bits 0, 2, ..., 14 as one byte. */
  private static long everyOther(long bits) {
    long packed = bits & 0x5555;
    packed = (packed | (packed >>> 1)) & 0x3333;
    packed = (packed | (packed >>> 2)) & 0x0F0F;
    return (packed | (packed >>> 4)) & 0xFF;
  }

  /**
   * The moves within each tile's twin come first. In the open they gain nearly every cell that a
   * neighboring tile spills, so the tests of the second pass are easy to predict.
   */
  @Override
  int spread(TileFrontier frontier) {
    int[] tiles = frontier.tiles();
    long[] fronts = frontier.fronts();
    int listed = 0;
    for (int at = 0, size = frontier.size(); at < size; at++) {
      long wide = widened(tiles[at], fronts[at]);
      long cells = wide | (isOdd(tiles[at]) ? wide << SIDE : wide >>> SIDE);
      listed = frontier.offerFirst(tiles[at] ^ 1, cells, listed);
    }
    return spill(frontier, listed);
  }

  private int spill(TileFrontier frontier, int listedBefore) {
    int[] tiles = frontier.tiles();
    long[] fronts = frontier.fronts();
    int listed = listedBefore;
    for (int at = 0, size = frontier.size(); at < size; at++) {
      int twin = tiles[at] ^ 1;
      long wide = widened(tiles[at], fronts[at]);
      if (isOdd(tiles[at])) {
        long edge = intoTileOnRight(fronts[at]);
        listed = frontier.offerRarely(twin + nextU, wide >>> LAST_ROW_SHIFT, listed);
        listed = frontier.offerRarely(twin + nextV, edge | (edge << SIDE), listed);
        listed = frontier.offerRarely(twin + nextU + nextV, edge >>> LAST_ROW_SHIFT, listed);
      } else {
        long edge = intoTileOnLeft(fronts[at]);
        listed = frontier.offerRarely(twin - nextU, wide << LAST_ROW_SHIFT, listed);
        listed = frontier.offerRarely(twin - nextV, edge | (edge >>> SIDE), listed);
        listed = frontier.offerRarely(twin - nextU - nextV, edge << LAST_ROW_SHIFT, listed);
      }
    }
    return listed;
  }

  /** A front after the part of its moves that changes {@code v}. */
  private static long widened(int tile, long front) {
    return front | (isOdd(tile) ? rightward(front) : leftward(front));
  }

  private static boolean isOdd(int tile) {
    return (tile & 1) == 1;
  }
}
