package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.CostOrder;
import dev.breadth.kernel.text.Powers;
import dev.breadth.kernel.text.Quantity;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LongSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Puts the numbers or times of a column in order, exactly, as numbers that fit an {@code int}. It
 * takes the cheapest way that will do: the values less the least, as for days and seconds; a radix
 * sort, if they fit a {@code long}; or else a sort of the decimals.
 */
final class ColumnRanks {
  private final Rows rows;
  private final IntPredicate isWanted;
  private final int column;
  private final Quantity.Kind kind;
  private final int count;

  /** What one pass has found out about the values. */
  private long least = Long.MAX_VALUE;

  private long greatest = Long.MIN_VALUE;
  private int decimals;
  private boolean areAllPlain = true;
  private int firstMisfit = Integer.MAX_VALUE;

  ColumnRanks(Rows rows, IntPredicate isWanted, int column) {
    this.rows = rows;
    this.isWanted = isWanted;
    this.column = column;
    this.count = rows.ends().size();
    boolean beginsWithTime =
        wanted()
            .limit(1)
            .anyMatch(row -> new Quantity().read(Quantity.Kind.TIME, rows.cell(row, column)));
    this.kind = beginsWithTime ? Quantity.Kind.TIME : rows.schema().numbers();
  }

  private IntStream wanted() {
    return IntStream.range(0, count).filter(isWanted);
  }

  int[] find() {
    Memory.reserve(12L * count, "the order of the rows");
    long[] keys = new long[count];
    readKeys(keys, 0, 0);
    if (firstMisfit < count) {
      boolean isFirst = wanted().findFirst().getAsInt() == firstMisfit;
      throw rows.misfit(
          firstMisfit,
          column,
          isFirst ? "number, and no " + Quantity.Kind.TIME.noun() : kind.noun());
    }
    double span = ((double) greatest - (double) least + 1) * (double) Powers.ofTen(decimals);
    if (!areAllPlain || span > Long.MAX_VALUE / 2.0) {
      return byDecimals();
    }
    long origin = decimals == 0 ? least : 0;
    if (decimals > 0) {
      readKeys(keys, least, decimals);
    }
    if (span >= Integer.MAX_VALUE) {
      return ranksIn(
          CostOrder.of(
              count, row -> isWanted.test(row) ? keys[row] - origin : CostLabels.UNREACHED),
          (one, other) -> keys[one] == keys[other]);
    }
    int[] ranks = new int[count];
    Arrays.setAll(ranks, row -> isWanted.test(row) ? (int) (keys[row] - origin) : 0);
    return ranks;
  }

  /** Reads each value, less {@code origin}, in units of its {@code scale}th decimal. */
  private void readKeys(long[] keys, long origin, int scale) {
    rows.forEachPage(
        Quantity::new, (cell, page, first) -> readKeys(cell, page, first, keys, origin, scale));
  }

  private void readKeys(
      Quantity cell, RowPage page, int first, long[] keys, long origin, int scale) {
    PageColumn cells = page.column(column);
    LongSummaryStatistics wholes = new LongSummaryStatistics();
    int needed = 0;
    boolean isPlain = true;
    int misfit = Integer.MAX_VALUE;
    for (int at = 0; at < page.size() && misfit > count; at++) {
      if (isWanted.test(first + at)) {
        misfit = cells.read(at, kind, cell) ? misfit : first + at;
        isPlain &= cell.isPlain();
        wholes.accept(cell.whole());
        keys[first + at] = (cell.whole() - origin) * Powers.ofTen(scale);
        if (cell.fraction() != 0) {
          keys[first + at] += cell.fraction() / Powers.ofTen(Quantity.DECIMALS - scale);
          while (cell.fraction() % Powers.ofTen(Quantity.DECIMALS - needed) != 0) {
            needed++;
          }
        }
      }
    }
    synchronized (this) {
      least = Math.min(least, wholes.getMin());
      greatest = Math.max(greatest, wholes.getMax());
      decimals = Math.max(decimals, needed);
      areAllPlain &= isPlain;
      firstMisfit = Math.min(firstMisfit, misfit);
    }
  }

  private int[] byDecimals() {
    Memory.reserve(128L * count, "the order of the rows");
    BigDecimal[] values = new BigDecimal[count];
    Quantity cell = new Quantity();
    wanted()
        .forEach(row ->
            values[row] =
                cell.read(kind, rows.cell(row, column)) ? cell.toBigDecimal() : BigDecimal.ZERO);
    int[] order =
        wanted()
            .boxed()
            .sorted(Comparator.comparing(row -> values[row]))
            .mapToInt(row -> row)
            .toArray();
    return ranksIn(order, (one, other) -> values[one].compareTo(values[other]) == 0);
  }

  private int[] ranksIn(int[] order, Tie tie) {
    int[] ranks = new int[count];
    for (int at = 1, rank = 0; at < order.length; at++) {
      rank += tie.isBetween(order[at - 1], order[at]) ? 0 : 1;
      ranks[order[at]] = rank;
    }
    return ranks;
  }

  @FunctionalInterface
  private interface Tie {
    boolean isBetween(int one, int other);
  }
}
