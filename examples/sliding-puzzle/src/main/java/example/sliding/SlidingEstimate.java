package example.sliding;

import static java.util.Comparator.comparing;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.search.DistanceTable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A lower bound on the moves that a board needs. The tiles are split into groups, and a table tells
 * how many moves each group needs by itself. A move slides one tile, so these add up (Korf and
 * Felner, "Disjoint Pattern Database Heuristics", 2002).
 */
final class SlidingEstimate implements ToDoubleFunction<Long> {
  private static final int FAR = 30;

  /** All lines of a batch share the tables. */
  private static final Map<Group, DistanceTable> TABLES = new ConcurrentHashMap<>();

  /** Tiles are known by their home cells, so a table serves any target that has its gap there. */
  private record Group(int rows, int columns, int gap, List<Integer> homeCells) {
    DistanceTable table() {
      return DistanceTable.fromStarts(
          new PatternRules(rows, columns, gap, homeCells),
          4 * homeCells.size(),
          Budget.unlimited());
    }
  }

  private final int groupSize;
  private final DistanceTable[] tables;

  /**
   * At {@code 16 * cell + tile}: what that tile in that cell adds to the groups' states, laid end
   * to end.
   */
  private final long[] plain;

  /**
   * The same for the board mirrored in its diagonal, which needs as many moves if the gap's home
   * lies on it.
   */
  private final long[] mirrored;

  /**
   * Groups of six take seconds to work out, which only a large board that is far from its target
   * repays.
   */
  static SlidingEstimate between(Board start, Board goal) {
    SlidingEstimate rough = new SlidingEstimate(goal, 4);
    return goal.cells() > 12 && rough.applyAsDouble(start.tiles()) > FAR
        ? new SlidingEstimate(goal, 6)
        : rough;
  }

  private SlidingEstimate(Board goal, int groupSize) {
    int columns = goal.columns();
    int gap = Board.gapOf(goal.tiles());
    // Neighbors get in each other's way most, so groups are blocks. The gap's row comes last.
    List<Integer> homes =
        IntStream.range(0, goal.cells())
            .filter(cell -> cell != gap)
            .boxed()
            .sorted(
                comparing((Integer cell) -> cell / columns == gap / columns)
                    .thenComparingInt(cell -> cell % columns))
            .toList();
    this.groupSize = groupSize;
    this.tables = new DistanceTable[(homes.size() + groupSize - 1) / groupSize];
    Arrays.setAll(
        tables,
        group -> {
          List<Integer> cells =
              homes.stream().skip((long) group * groupSize).limit(groupSize).toList();
          return TABLES.computeIfAbsent(new Group(goal.rows(), columns, gap, cells), Group::table);
        });
    IntUnaryOperator mirror = cell -> cell % columns * columns + cell / columns;
    this.plain = shares(goal, homes, cell -> cell);
    this.mirrored =
        goal.rows() == columns && mirror.applyAsInt(gap) == gap
            ? shares(goal, homes, mirror)
            : plain;
  }

  private static long[] shares(Board goal, List<Integer> homes, IntUnaryOperator view) {
    long[] shares = new long[16 * 16];
    for (int home : homes) {
      int shift = 4 * homes.indexOf(view.applyAsInt(home));
      for (int cell = 0; cell < goal.cells(); cell++) {
        shares[16 * cell + goal.tileAt(home)] = (long) view.applyAsInt(cell) << shift;
      }
    }
    return shares;
  }

  @Override
  public double applyAsDouble(Long board) {
    long tiles = board;
    long states = 0;
    long mirroredStates = 0;
    for (int cell = 0; cell < 16; cell++, tiles >>>= 4) {
      states |= plain[16 * cell + ((int) tiles & 15)];
      mirroredStates |= mirrored[16 * cell + ((int) tiles & 15)];
    }
    return Math.max(sum(states), sum(mirroredStates));
  }

  private double sum(long states) {
    double sum = 0;
    for (int group = 0; group < tables.length; group++) {
      sum +=
          tables[group].distanceOf(
              (states >>> (4 * groupSize * group)) & ((1L << (4 * groupSize)) - 1));
    }
    return sum;
  }
}
