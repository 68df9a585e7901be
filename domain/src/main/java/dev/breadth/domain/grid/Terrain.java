package dev.breadth.domain.grid;

import dev.breadth.kernel.memo.Memo;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Where one mover can stand on a floor, and where each move takes it. Positions are the floor's
 * indexes. Every move can be undone by its opposite. Immutable, and cheap to make.
 *
 * <p>A few avoided cells are kept as a list beside the floor, so that they cost no copy of it.
 */
public final class Terrain {
  /** The result of a move that is not legal. */
  public static final int NOWHERE = -1;

  private static final int[] NONE_CLOSED = {};

  private final Floor base;
  private final int[] closed;
  private final Mover mover;
  private final Move[] moves;
  private final Memo memo = new Memo();

  private Terrain(Floor base, int[] closed, Mover mover) {
    this.base = base;
    this.closed = closed;
    this.mover = mover;
    this.moves = mover.moves().moves().toArray(new Move[0]);
  }

  public static Terrain of(Floor floor, Mover mover) {
    return new Terrain(Clearance.of(floor, mover), NONE_CLOSED, mover);
  }

  /** The terrain in which the avoided cells, which must lie on the map, are walls too. */
  public static Terrain of(Floor floor, Mover mover, List<Cell> avoided) {
    if (avoided.isEmpty()) {
      return of(floor, mover);
    }
    int[] walls = indexes(floor, avoided);
    if ((double) walls.length * mover.size() * mover.size() > floor.bits().length) {
      return of(without(floor, walls), mover);
    }
    return new Terrain(Clearance.of(floor, mover), covering(floor, mover, walls), mover);
  }

  /** The indexes of cells; throws {@link IllegalArgumentException} for one outside the map. */
  public static int[] indexes(Floor floor, List<Cell> cells) {
    int[] indexes = new int[cells.size()];
    int count = 0;
    for (Cell cell : cells) {
      if (!isOnMap(floor, cell.row(), cell.column())) {
        throw new IllegalArgumentException(
            cell
                + " is outside the map of "
                + floor.rows()
                + " rows and "
                + floor.columns()
                + " columns");
      }
      indexes[count++] = floor.index(cell);
    }
    return indexes;
  }

  private static Floor without(Floor floor, int[] walls) {
    return floor.edited(
        bits -> {
          for (int wall : walls) {
            bits[wall >>> 6] &= ~(1L << wall);
          }
        });
  }

  /** The positions at which the mover would cover one of these cells, in ascending order. */
  private static int[] covering(Floor floor, Mover mover, int[] cells) {
    int[] positions = new int[cells.length * mover.size() * mover.size()];
    int count = 0;
    for (int cell : cells) {
      for (int offset = 0; offset < mover.size() * mover.size(); offset++) {
        int position =
            shifted(floor, mover, cell, -(offset / mover.size()), -(offset % mover.size()));
        if (position != NOWHERE) {
          positions[count++] = position;
        }
      }
    }
    Arrays.sort(positions, 0, count);
    return Arrays.copyOf(positions, count);
  }

  private static int shifted(Floor floor, Mover mover, int index, int rows, int columns) {
    int row = floor.row(index) + rows;
    int column = floor.column(index) + columns;
    if (isOnMap(floor, row, column)) {
      return floor.index(row, column);
    }
    return mover.wraps()
        ? floor.index(Math.floorMod(row, floor.rows()), Math.floorMod(column, floor.columns()))
        : NOWHERE;
  }

  private static boolean isOnMap(Floor floor, int row, int column) {
    return row >= 0 && row < floor.rows() && column >= 0 && column < floor.columns();
  }

  public Mover mover() {
    return mover;
  }

  /**
   * The positions that are free of walls, with no regard to {@link #closed}. It maps cells to
   * indexes.
   */
  public Floor base() {
    return base;
  }

  /** The positions that avoided cells take from {@link #base}. It is shared: never write to it. */
  public int[] closed() {
    return closed;
  }

  /**
   * Exactly the positions where the mover can stand. With avoided cells, the first call copies the
   * floor.
   */
  public Floor positions() {
    return closed.length == 0 ? base : memo.get(Floor.class, () -> without(base, closed));
  }

  /**
   * Something that a search derives from {@link #positions}, such as an index. {@code maker} runs
   * only if nothing is kept under {@code key}, and other threads that want it meanwhile wait. Past
   * a few keys, the one least recently used is forgotten.
   */
  public <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return closed.length == 0 ? base.derived(key, type, maker) : memo.get(key, type, maker);
  }

  public boolean canStand(int position) {
    return position != NOWHERE
        && base.isOpen(position)
        && (closed.length == 0 || Arrays.binarySearch(closed, position) < 0);
  }

  /** Moves are numbered from 0, in tie order. */
  public int moveCount() {
    return moves.length;
  }

  public Move move(int number) {
    return moves[number];
  }

  /**
   * The index so many rows and columns away, walls or not; {@link #NOWHERE} if that is off the map.
   */
  public int shifted(int index, int rows, int columns) {
    return shifted(base, mover, index, rows, columns);
  }

  /** Where a move leads from a position, or {@link #NOWHERE} if it is not legal. */
  public int step(int from, int moveNumber) {
    Move move = moves[moveNumber];
    int to = near(from, move.rows(), move.columns());
    if (!canStand(to)) {
      return NOWHERE;
    }
    boolean isClear =
        !move.isDiagonal()
            || mover
                .corners()
                .allows(
                    canStand(near(from, move.rows(), 0)), canStand(near(from, 0, move.columns())));
    return isClear ? to : NOWHERE;
  }

  /** As {@link #landing}, but a wall may come out as {@link #NOWHERE}. */
  private int near(int from, int rows, int columns) {
    int to = from + rows * base.stride() + columns;
    if (isOpen(to)) {
      return to;
    }
    return mover.wraps() ? shifted(from, rows, columns) : NOWHERE;
  }

  /**
   * As {@link #shifted}, for one move. Only the ring of walls needs a division to tell, as even a
   * knight cannot leap from one side of the map onto the other.
   */
  public int landing(int from, Move move) {
    int to = from + move.rows() * base.stride() + move.columns();
    return isOpen(to) ? to : shifted(from, move.rows(), move.columns());
  }

  private boolean isOpen(int index) {
    return index >= 0 && index < base.indexBound() && base.isOpen(index);
  }
}
