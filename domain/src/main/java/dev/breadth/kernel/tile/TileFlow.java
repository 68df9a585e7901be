package dev.breadth.kernel.tile;

import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;

/**
 * The way from each cell to the sources of a search, at two bits a cell: 0 if it was not reached,
 * and else 1 plus its depth modulo 3. As in {@link DepthResidues}, that tells which neighbors are
 * nearer. A tile has one word for each of those bits, in pages that are made as the search gets
 * there.
 */
final class TileFlow {
  private static final int PAGE_BITS = 9;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int PHASES = 3;
  private static final long[] BLANK = new long[2 << PAGE_BITS];

  private final Tiling tiling;
  private final Terrain terrain;
  private final long[][] pages;

  TileFlow(Tiling tiling, Terrain terrain) {
    this.tiling = tiling;
    this.terrain = terrain;
    this.pages = new long[(tiling.open.length >>> PAGE_BITS) + 1][];
    Arrays.fill(pages, BLANK);
  }

  /** Adds the frontier's current layer. */
  @SuppressWarnings("ReferenceEquality")
  void add(TileFrontier frontier) {
    int[] tiles = frontier.tiles();
    long[] fronts = frontier.fronts();
    int code = 1 + frontier.depth() % PHASES;
    long low = -(code & 1);
    long high = -(code >>> 1);
    for (int at = 0, size = frontier.size(); at < size; at++) {
      long[] page = pages[tiles[at] >>> PAGE_BITS];
      if (page == BLANK) {
        page = new long[BLANK.length];
        pages[tiles[at] >>> PAGE_BITS] = page;
      }
      int word = 2 * (tiles[at] & PAGE_MASK);
      page[word] |= fronts[at] & low;
      page[word + 1] |= fronts[at] & high;
    }
  }

  /** The first neighbor that is nearer, or {@link Terrain#NOWHERE}. */
  int next(int position) {
    int row = tiling.floor.row(position);
    int column = tiling.floor.column(position);
    int code = codeAt(row, column);
    int nearer = code == 1 ? PHASES : code - 1;
    for (int number = 0; code != 0 && number < terrain.moveCount(); number++) {
      Move move = terrain.move(position, number);
      if (codeAt(row + move.rows(), column + move.columns()) == nearer
          && passesCorners(row, column, move)) {
        return position + move.rows() * tiling.floor.stride() + move.columns();
      }
    }
    return Terrain.NOWHERE;
  }

  /**
   * A cell beside such a diagonal is one move from a nearer cell, so it was reached if it was open.
   */
  private boolean passesCorners(int row, int column, Move move) {
    return terrain.mover().moves() != MoveSet.EIGHT
        || !move.isDiagonal()
        || terrain
            .mover()
            .corners()
            .allows(
                codeAt(row + move.rows(), column) != 0, codeAt(row, column + move.columns()) != 0);
  }

  private int codeAt(int row, int column) {
    int slot = tiling.slot(row, column);
    long[] page = pages[slot >>> (6 + PAGE_BITS)];
    int word = 2 * ((slot >>> 6) & PAGE_MASK);
    return (int) ((page[word] >>> slot & 1) | (page[word + 1] >>> slot & 1) << 1);
  }
}
