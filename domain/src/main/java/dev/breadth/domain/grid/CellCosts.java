package dev.breadth.domain.grid;

import dev.breadth.kernel.collection.NarrowInts;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What it costs one mover to enter each position: the cost of the dearest cell that it covers. */
final class CellCosts {
  private static final String PURPOSE = "the costs of the cells";
  private static final int MOST_DIGITS = 400;

  private final CostTable table;

  /** The grade of each cell, and of each position. They are empty if all cells cost 1. */
  private final NarrowInts byCell;

  private final NarrowInts byPosition;
  private final boolean isGraded;

  /** Whether costs were asked for or set, even if all are 1 now. */
  private boolean areInUse;

  private CellCosts(CostTable table, boolean areInUse, NarrowInts byCell, Footprint footprint) {
    this.table = table;

    this.byCell = byCell;
    this.isGraded = byCell.length() > 0;
    this.byPosition = isGraded ? footprint.merged(byCell, table::dearer) : byCell;
    table.priceAll();
    this.areInUse = areInUse;
  }

  /** Every cell costs 1, though a diagonal may cost more. */
  static CellCosts ofDiagonals(Floor floor, Mover mover) {
    return new CellCosts(
        new CostTable(floor, mover),
        true,
        NarrowInts.zeros(0, PURPOSE),
        new Footprint(floor, mover));
  }

  /** The costs that a legend gives to the open cells. A wall costs 1, once it is broken. */
  static CellCosts of(Grid grid, Legend legend, Floor floor, Mover mover) {
    int[] cellCounts = new int[grid.symbols().size()];
    floor.forEachCell(
        (ordinal, index) -> cellCounts[grid.symbolIndexOf(ordinal)] += floor.isOpen(index) ? 1 : 0);
    CostTable table = new CostTable(floor, mover);
    int[] grades = new int[cellCounts.length];
    for (int symbol = 0; symbol < grades.length; symbol++) {
      if (cellCounts[symbol] > 0) {
        BigDecimal cost = legend.costOfFloor(grid.symbols().get(symbol).text());
        grades[symbol] = table.add(cost.stripTrailingZeros(), cellCounts[symbol]);
      }
    }
    NarrowInts byCell = NarrowInts.zeros(floor.indexBound(), PURPOSE);
    floor.forEachCell((ordinal, index) ->
        byCell.set(index, floor.isOpen(index) ? grades[grid.symbolIndexOf(ordinal)] : 0));
    return new CellCosts(table, true, byCell, new Footprint(floor, mover));
  }

  /** A copy that {@link #set} may change. Its walls count too, as they may be opened. */
  static CellCosts editable(@Nullable CellCosts original, Floor floor, Mover mover) {
    CostTable table = new CostTable(floor, mover);
    NarrowInts byCell = NarrowInts.zeros(floor.indexBound(), PURPOSE);
    if (original == null || !original.isGraded) {
      table.add(BigDecimal.ONE, floor.floors() * floor.rows() * floor.columns());
    } else {
      floor.forEachCell((_, index) ->
          byCell.set(index, table.add(original.table.cost(original.byCell.get(index)), 1)));
    }
    return new CellCosts(
        table, original != null && original.areInUse, byCell, new Footprint(floor, mover));
  }

  void set(int cell, BigDecimal cost, Footprint footprint) {
    byCell.set(cell, table.replace(byCell.get(cell), cost));
    areInUse |= table.hasOtherThanOne();
    if (byPosition != byCell) {
      footprint
          .positionsOver(cell)
          .forEach(position -> byPosition.set(position, dearestOf(footprint.cells(position))));
    }
  }

  private int dearestOf(IntStream cells) {
    return cells
        .filter(cell -> cell != Terrain.NOWHERE)
        .map(byCell::get)
        .reduce(table::dearer)
        .orElseThrow();
  }

  /** In units. */
  long toEnter(int position, boolean isDiagonal) {
    return table.price(isGraded ? byPosition.get(position) : 0, isDiagonal);
  }

  CostTable table() {
    return table;
  }

  /** Whether routes are measured by these costs, and not by their moves. */
  boolean areInUse() {
    return areInUse;
  }

  /** The bound on digits keeps an exponent such as that of 1e999999999 from being worked out. */
  static boolean isCost(BigDecimal number) {
    return number.signum() >= 0 && Math.abs((long) number.scale()) <= MOST_DIGITS;
  }

  static BigDecimal checked(BigDecimal cost) {
    if (!isCost(cost)) {
      throw notACost(cost);
    }
    return cost.stripTrailingZeros();
  }

  static BigDecimal checked(double cost) {
    if (!Double.isFinite(cost)) {
      throw notACost(cost);
    }
    // Printing a double takes longer than all the rest of a change.
    return checked(cost == (int) cost ? BigDecimal.valueOf((int) cost) : BigDecimal.valueOf(cost));
  }

  private static IllegalArgumentException notACost(Number cost) {
    return new IllegalArgumentException("a cost is a number from 0, unlike " + cost);
  }
}
