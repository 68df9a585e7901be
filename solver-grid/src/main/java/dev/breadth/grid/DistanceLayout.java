package dev.breadth.grid;

import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.memo.Memo;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Distances as lines of text, laid out like the map: {@code #} is a wall, and {@code .} was not
 * reached. A blank line parts two floors, and shifted rows of hexagons are indented. Each line is
 * made when it is asked for.
 */
final class DistanceLayout {
  /** Multiples of √2 show so many, to keep the map readable. */
  private static final int ROOT_TWO_DECIMALS = 2;

  private final Function<Cell, Optional<String>> texts;
  private final Supplier<Integer> widest;
  private final Terrain cells;
  private final Memo memo = new Memo();

  private DistanceLayout(
      Function<Cell, Optional<String>> texts, Supplier<Integer> widest, Terrain cells) {
    this.texts = texts;
    this.widest = widest;
    this.cells = cells;
  }

  /** {@code cells} is the terrain of a mover of one cell. */
  static List<String> lines(DistanceMap distances, Terrain cells) {
    return new DistanceLayout(
            cell -> {
              OptionalInt depth = distances.depthOf(cell);
              return depth.isPresent()
                  ? Optional.of(Integer.toString(depth.getAsInt()))
                  : Optional.empty();
            },
            () -> Integer.toString(distances.deepest()).length(),
            cells)
        .lines();
  }

  static List<String> lines(Costs<Cell> costs, Terrain cells) {
    Function<Cell, Optional<String>> texts =
        cell -> costs.costOf(cell).map(cost -> text(costs.unit(), cost));
    return new DistanceLayout(texts, () -> widest(texts, cells.base()), cells).lines();
  }

  /** The greatest cost need not be the widest, as it may have fewer decimals. */
  private static int widest(Function<Cell, Optional<String>> texts, Floor floor) {
    int width = 1;
    for (int index = 0; index < floor.indexBound(); index++) {
      width = Math.max(width, texts.apply(floor.cell(index)).orElse("").length());
    }
    return width;
  }

  private static String text(CostUnit unit, BigDecimal cost) {
    int decimals =
        unit.hasRootTwo() ? Math.max(ROOT_TWO_DECIMALS, unit.decimals()) : unit.decimals();
    return (cost.scale() > decimals ? cost.setScale(decimals, RoundingMode.HALF_EVEN) : cost)
        .toPlainString();
  }

  private List<String> lines() {
    int height = cells.base().rows() + 1;
    return Views.of(
        cells.base().floors() * height - 1,
        at -> at % height == height - 1 ? "" : line(at / height, at % height));
  }

  private String line(int level, int row) {
    MoveSet moves = cells.mover().moves();
    int widestText = memo.get(Integer.class, widest);
    // Half a cell has to be a whole number of spaces.
    int width = moves.shiftsRows() ? widestText | 1 : widestText;
    Floor floor = cells.base();
    StringBuilder line = new StringBuilder(floor.columns() * (width + 1));
    line.append(" ".repeat(moves.shiftsRows() && moves.isShifted(row, 0) ? (width + 1) / 2 : 0));
    for (int column = 0; column < floor.columns(); column++) {
      Cell cell = new Cell(level, row, column);
      String text = texts.apply(cell).orElse(cells.canStand(floor.index(cell)) ? "." : "#");
      for (int gap = width - text.length() + (column == 0 ? 0 : 1); gap > 0; gap--) {
        line.append(' ');
      }
      line.append(text);
    }
    return line.toString();
  }
}
