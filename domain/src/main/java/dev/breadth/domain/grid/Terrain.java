package dev.breadth.domain.grid;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one mover on one map: where it can stand, where each move takes it, and at what
 * cost. Positions are the floor's indexes. It is cheap to make, and immutable unless it belongs to
 * a {@link LiveTerrain}.
 */
public final class Terrain {
  /** The result of a move that is not legal. */
  public static final int NOWHERE = -1;

  private final Mover mover;
  private final OpenPositions open;
  private final MoveTable moves;
  private final @Nullable CellCosts costs;
  private final boolean isReversed;

  /** Whether each move is a fixed offset to a neighbor, which only a wall can bar. */
  private final boolean hasOnlyOffsets;

  private Terrain(
      Mover mover,
      OpenPositions open,
      MoveTable moves,
      @Nullable CellCosts costs,
      boolean isReversed) {
    this.mover = mover;
    this.open = open;
    this.moves = moves;
    this.costs = costs;
    this.isReversed = isReversed;
    this.hasOnlyOffsets =
        moves.isFlat()
            && !mover.wraps()
            && open.closed.length == 0
            && mover.moves() != MoveSet.KNIGHT;
  }

  public static Terrain of(Floor floor, Mover mover) {
    return of(
        floor,
        mover,
        Passages.NONE,
        mover.diagonal().isEmpty() ? null : CellCosts.ofDiagonals(floor, mover));
  }

  /** The terrain in which the avoided cells, which must lie on the map, are walls too. */
  public static Terrain of(Floor floor, Mover mover, List<Cell> avoided) {
    return of(floor, mover).avoiding(avoided);
  }

  /**
   * The terrain with the costs and passages that a legend gives to the symbols of a map.
   *
   * @param floor the open cells of that map, such as {@link Grid#floor(Legend, Set)} gives
   * @throws BadInputException if the map says that it has hexagons, and the mover's moves differ
   */
  public static Terrain of(Grid grid, Floor floor, Mover mover, Legend legend) {
    if (grid.hexagons().isPresent() && grid.hexagons().get() != mover.moves()) {
      throw new BadInputException(
          "the map's cells are hexagons, so the mover needs the moves " + grid.hexagons().get());
    }
    boolean hasPassages =
        legend.isOneWay() || !legend.stairs().isEmpty() || !legend.portals().isEmpty();
    if (!hasPassages && !legend.hasCosts()) {
      return of(floor, mover);
    }
    return floor.derived(
        List.of(grid, mover, legend),
        Terrain.class,
        () ->
            of(
                floor,
                mover,
                hasPassages ? new Passages(grid, legend, floor, mover) : Passages.NONE,
                legend.hasCosts()
                    ? CellCosts.of(grid, legend, floor, mover)
                    : of(floor, mover).costs));
  }

  private static Terrain of(
      Floor floor, Mover mover, Passages passages, @Nullable CellCosts costs) {
    return new Terrain(
        mover,
        new OpenPositions(new Footprint(floor, mover)),
        new MoveTable(floor, mover, passages),
        costs,
        /* isReversed= */ false);
  }

  /** The same terrain, in which these cells of the map are walls too. */
  public Terrain avoiding(List<Cell> cells) {
    return cells.isEmpty() ? this : with(open.avoiding(indexes(base(), cells)));
  }

  /** As {@link #avoiding}, but the floor stays the same however many the cells are. */
  Terrain closing(int[] walls) {
    return with(open.closing(walls));
  }

  private Terrain with(OpenPositions others) {
    return new Terrain(mover, others, moves, costs, isReversed);
  }

  /**
   * The same walls for a mover of one cell, which tells them from spots that are only too tight.
   */
  public Terrain cells() {
    if (open.footprint.isOneCell()) {
      return this;
    }
    Mover small = mover.withSize(1).withRadius(0);
    return new Terrain(small, open.forOneCell(small), moves, null, isReversed);
  }

  /** The terrain whose moves are these, followed backwards. Each keeps its cost. */
  public Terrain reversed() {
    return new Terrain(mover, open, moves, costs, !isReversed);
  }

  /** A terrain with these rules that shares no walls or costs with this one. */
  Terrain editable() {
    Floor own = footprint().floor().edited(_ -> {});
    return new Terrain(
        mover, open.on(own), moves, CellCosts.editable(costs, own, mover), isReversed);
  }

  /** The indexes of cells; throws {@link IllegalArgumentException} for one outside the map. */
  public static int[] indexes(Floor floor, List<Cell> cells) {
    int[] indexes = new int[cells.size()];
    int count = 0;
    for (Cell cell : cells) {
      indexes[count++] = index(floor, cell);
    }
    return indexes;
  }

  /** As {@link #indexes}, for one cell. */
  public static int index(Floor floor, Cell cell) {
    if (!floor.contains(cell)) {
      throw new IllegalArgumentException(
          cell
              + " is outside the map of "
              + (floor.floors() > 1 ? floor.floors() + " floors, " : "")
              + floor.rows()
              + " rows and "
              + floor.columns()
              + " columns");
    }
    return floor.index(cell);
  }

  public Mover mover() {
    return mover;
  }

  Footprint footprint() {
    return open.footprint;
  }

  CellCosts costs() {
    return requireNonNull(costs);
  }

  /**
   * The positions that are free of walls, with no regard to {@link #closed}. It maps cells to
   * indexes.
   */
  public Floor base() {
    return open.base;
  }

  /** The positions that avoided cells take from {@link #base}. It is shared: never write to it. */
  public int[] closed() {
    return open.closed;
  }

  /**
   * Exactly the positions where the mover can stand. With avoided cells, the first call copies the
   * floor.
   */
  public Floor positions() {
    return open.asFloor();
  }

  /**
   * Something that a search derives from {@link #positions}, such as an index. {@code maker} runs
   * only if nothing is kept under {@code key}, and other threads that want it meanwhile wait. Past
   * a few keys, the one least recently used is forgotten.
   */
  public <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return open.derived(key, type, maker);
  }

  public boolean canStand(int position) {
    return position != NOWHERE && open.contains(position);
  }

  /** Whether a mover at this position lies wholly on the map, walls or not. */
  public boolean fits(int position) {
    return open.footprint.isOneCell() || open.footprint.fits(position);
  }

  /** The cells that have to be open for the mover to stand at a position that it {@link #fits}. */
  public IntStream cellsUnder(int position) {
    return open.footprint.cells(position);
  }

  /**
   * The positions at which the mover is on a cell, or on one that shares a side with it. It may not
   * be able to stand at them. A round mover is on its center's cell alone, but it cannot come that
   * near a wall, so beside a wall every cell that it needs clear counts.
   */
  public IntStream positionsBeside(int cell) {
    MoveSet sides = mover.moves().isHexagonal() ? mover.moves() : MoveSet.FOUR;
    List<Move> steps =
        sides.isShifted(open.base.row(cell), open.base.column(cell))
            ? sides.shiftedMoves()
            : sides.moves();
    IntStream near =
        IntStream.concat(IntStream.of(cell), steps.stream().mapToInt(step -> landing(cell, step)))
            .filter(index -> index != NOWHERE);
    boolean isByCenter =
        mover.size() == 1 && (open.footprint.isOneCell() || cells().canStand(cell));
    return (isByCenter ? near : near.flatMap(open.footprint::positionsOver)).distinct();
  }

  /** Whether its moves are those of another terrain, followed backwards. */
  public boolean isReversed() {
    return isReversed;
  }

  /** Whether it has one floor, and no portals or one-way cells. */
  public boolean isFlat() {
    return moves.isFlat();
  }

  /** Whether some moves may have no way back. */
  public boolean isOneWay() {
    return moves.passages().isOneWay();
  }

  /** Whether its arrows let the mover cross a position in these {@link Passages#directions}. */
  boolean allowsHeading(int position, int directions) {
    return moves
        .passages()
        .allows(position, position, isReversed ? Passages.opposite(directions) : directions);
  }

  /** The units that a straight move onto this position costs. */
  long costOf(int position) {
    return cost(position, 0, position);
  }

  /** The cells of all portals. It is shared: never write to it. */
  public int[] portals() {
    return moves.passages().allPortals();
  }

  /** Moves are numbered from 0, in tie order. No position has more than this many. */
  public int moveCount() {
    return moves.mostMoves();
  }

  /** How many moves a position has, legal or not. A portal has more than other cells do. */
  public int moveCount(int from) {
    return moves.count(from);
  }

  /** A move on a map of squares. On hexagons, ask {@link #move(int, int)}. */
  public Move move(int number) {
    return move(open.base.index(0, 0), number);
  }

  /**
   * A move of one position. Those within its floor come first. Then come {@code below} and {@code
   * above}, and then {@code portal}, none of which adds rows or columns.
   */
  public Move move(int from, int number) {
    return moves.move(from, number);
  }

  /** The number of the move that would undo this one, which leads from one position to another. */
  public int opposite(int from, int number, int to) {
    return moves.opposite(from, number, to);
  }

  /**
   * The index so many rows and columns away, walls or not; {@link #NOWHERE} if that is off the map.
   */
  public int shifted(int index, int rows, int columns) {
    return open.base.shifted(index, rows, columns, mover.wraps());
  }

  /** As {@link #shifted}, for one move. */
  public int landing(int from, Move move) {
    return moves.landing(from, move, open.base);
  }

  /** Where a move would lead if there were no walls, or {@link #NOWHERE}. */
  public int landing(int from, int number) {
    return moves.landing(from, number, open.base, isReversed);
  }

  /** Where a move leads from a position, or {@link #NOWHERE} if it is not legal. */
  public int step(int from, int number) {
    if (hasOnlyOffsets) {
      return moves.step(from, number, open.base.bits());
    }
    int to = landing(from, number);
    if (!canStand(to) || !moves.isDiagonal(number)) {
      return canStand(to) ? to : NOWHERE;
    }
    return mover
            .corners()
            .allows(
                canStand(landing(from, move(MoveTable.uprightPart(number)))),
                canStand(landing(from, move(MoveTable.sidewaysPart(number)))))
        ? to
        : NOWHERE;
  }

  /**
   * Whether each move adds a fixed offset, which allows {@link #legalMoves} and {@link #offsets}.
   */
  public boolean hasOnlyOffsets() {
    return hasOnlyOffsets;
  }

  /** A bit for each number of a move that {@link #step} allows. */
  public int legalMoves(int from) {
    return moves.legalMoves(from, open.base);
  }

  /** What each move of a position adds to it. It is shared: never write to it. */
  public int[] offsets(int from) {
    return moves.offsets(from);
  }

  /** Whether routes are measured by their cost. If not, each move costs 1. */
  public boolean hasCosts() {
    return costs != null && costs.areInUse();
  }

  /** What {@link #cost} counts in. */
  public CostUnit costUnit() {
    return costs == null ? CostUnit.WHOLE : costs.table().unit();
  }

  /** The units that a move costs, which leads from one position to another. */
  public long cost(int from, int number, int to) {
    return costs == null ? 1 : costs.toEnter(isReversed ? from : to, moves.isDiagonal(number));
  }

  /** The units that the cheapest move of this kind costs. */
  public long leastCost(boolean isDiagonal) {
    return costs == null ? 1 : costs.table().leastPrice(isDiagonal);
  }

  /** The units that a move onto a broken wall costs. */
  public long wallCost(boolean isDiagonal) {
    return costs == null ? 1 : costs.table().price(0, isDiagonal);
  }

  /** The units that the dearest straight move costs. */
  public long greatestCost() {
    return costs == null ? 1 : costs.table().greatestStraightPrice();
  }

  /**
   * Whether all cells cost the same, so that each move costs the {@link #leastCost} of its kind.
   */
  public boolean hasEqualCellCosts() {
    return costs == null || costs.table().hasOneGrade();
  }

  /** Whether all cells cost the same, and routes of equal cost have equally many moves. */
  public boolean hasUniformCosts() {
    return costs == null || costs.table().isUniform();
  }

  /** Whether some cost has lost digits, so that sums of costs stay exact. */
  public boolean hasRoundedCosts() {
    return hasCosts() && costs().table().hasRounded();
  }
}
