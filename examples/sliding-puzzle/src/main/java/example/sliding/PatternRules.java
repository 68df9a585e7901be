package example.sliding;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.OptionalLong;

/**
 * A simpler puzzle, in which only the moves of a few tiles count. The gap roams for free among the
 * other cells, so all that matters of it is which of them it can get to.
 *
 * <p>A state has four bits for each tile's cell, and above those, four for the first cell that the
 * gap can get to. It starts with everything at home. A set of cells is a bit for each.
 */
final class PatternRules implements PackedRules {
  private final int columns;
  private final int allCells;
  private final int firstColumn;
  private final int lastColumn;
  private final int gapShift;
  private final long home;

  PatternRules(int rows, int columns, int gap, List<Integer> homeCells) {
    int first = 0;
    for (int row = 0; row < rows; row++) {
      first |= 1 << (row * columns);
    }
    long cells = 0;
    for (int tile = 0; tile < homeCells.size(); tile++) {
      cells |= (long) homeCells.get(tile) << (4 * tile);
    }
    this.columns = columns;
    this.allCells = (1 << (rows * columns)) - 1;
    this.firstColumn = first;
    this.lastColumn = first << (columns - 1);
    this.gapShift = 4 * homeCells.size();
    this.home = withGap(cells, gap, freeCells(cells));
  }

  @Override
  public List<Long> starts() {
    return List.of(home);
  }

  @Override
  public void packedMoves(long state, PackedMoves moves) {
    long cells = state & ((1L << gapShift) - 1);
    int free = freeCells(cells);
    int region = region((int) (state >>> gapShift), free);
    for (int shift = 0; shift < gapShift; shift += 4) {
      int from = (int) (cells >>> shift) & 15;
      for (int targets = beside(1 << from) & region; targets != 0; targets &= targets - 1) {
        int to = Integer.numberOfTrailingZeros(targets);
        long moved = cells ^ ((long) (from ^ to) << shift);
        moves.add("slide", withGap(moved, from, free ^ (1 << from) ^ (1 << to)));
      }
    }
  }

  private long withGap(long cells, int gap, int free) {
    return cells | ((long) Integer.numberOfTrailingZeros(region(gap, free)) << gapShift);
  }

  private int freeCells(long cells) {
    int free = allCells;
    for (int shift = 0; shift < gapShift; shift += 4) {
      free &= ~(1 << ((cells >>> shift) & 15));
    }
    return free;
  }

  /** The free cells that the gap can get to. */
  private int region(int gap, int free) {
    int region = 0;
    for (int grown = 1 << gap; grown != region; grown = (region | beside(region)) & free) {
      region = grown;
    }
    return region;
  }

  private int beside(int cells) {
    return (cells << columns)
        | (cells >>> columns)
        | ((cells & ~lastColumn) << 1)
        | ((cells & ~firstColumn) >>> 1);
  }

  @Override
  public boolean isPackedGoal(long state) {
    return state == home;
  }

  @Override
  public OptionalLong stateBound() {
    return OptionalLong.of(16L << gapShift);
  }
}
