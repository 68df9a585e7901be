package dev.breadth.kernel.table;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.parallel.ProgressMeter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** A table that keeps one block of its rows, and computes another when that is read. */
public final class BlockTable implements DistanceMatrix {
  /** A block has about so many cells, which take 32 MB. */
  private static final int CELLS_PER_BLOCK = 1 << 22;

  /** But no fewer rows than this, so that the searches can share their work. */
  static final int LEAST_ROWS = 64;

  /** Some rows of the table, numbered from 0. */
  @FunctionalInterface
  public interface Block {
    Optional<BigDecimal> get(int row, int column);
  }

  /** The searches of one solver. */
  @FunctionalInterface
  public interface Source {
    /** The rows from {@code begin} up to, but without, {@code end}. Progress counts cells. */
    Block rows(int begin, int end, ProgressMeter progress);
  }

  private final int startCount;
  private final int targetCount;

  private final Source source;
  private final ProgressMeter progress;
  private final int blockRows;
  private int blockBegin;
  private Block block;

  /** Computes the first block. */
  public BlockTable(int startCount, int targetCount, Budget budget, Source source) {
    this.startCount = startCount;
    this.targetCount = targetCount;

    this.source = source;
    this.progress = new ProgressMeter(budget, (double) startCount * targetCount);
    this.blockRows =
        Math.max(LEAST_ROWS, CELLS_PER_BLOCK / Math.max(1, targetCount) / LEAST_ROWS * LEAST_ROWS);
    this.block = source.rows(0, Math.min(startCount, blockRows), progress);
  }

  /** Rows in which no cell has a route yet. */
  public static long[][] unreached(int rowCount, int columnCount) {
    Memory.reserve((long) Long.BYTES * rowCount * columnCount, "the rows of the table");
    long[][] rows = new long[rowCount][columnCount];
    for (long[] row : rows) {
      Arrays.fill(row, CostLabels.UNREACHED);
    }
    return rows;
  }

  /** What a cell of such rows holds. */
  public static Optional<BigDecimal> distance(long units, CostUnit unit) {
    return units == CostLabels.UNREACHED ? Optional.empty() : Optional.of(unit.toCost(units));
  }

  @Override
  public int startCount() {
    return startCount;
  }

  @Override
  public int targetCount() {
    return targetCount;
  }

  @Override
  public Optional<BigDecimal> get(int start, int target) {
    int begin = Objects.checkIndex(start, startCount) / blockRows * blockRows;
    if (begin != blockBegin) {
      block = source.rows(begin, Math.min(startCount, begin + blockRows), progress);
      blockBegin = begin;
    }
    return block.get(start - begin, Objects.checkIndex(target, targetCount));
  }
}
