package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads and prints the cells of one map. */
public final class CellNames {
  private static final int MOST_LISTED_SYMBOLS = 20;

  private final Grid grid;
  private final boolean isXy;
  private final @Nullable Meters meters;

  /** Throws {@link BadInputException} if meters are asked of a map that has none. */
  public CellNames(Grid grid, Coordinates coordinates) {
    this.grid = grid;
    this.isXy = coordinates == Coordinates.XY;
    this.meters = coordinates == Coordinates.WORLD ? metersOf(grid) : null;
  }

  private static Meters metersOf(Grid grid) {
    if (grid.frame().isEmpty()) {
      throw new BadInputException(
          "--coords world needs a map with a resolution and an origin; give a ROS map's .yaml file");
    }
    return new Meters(grid.frame().get(), grid.rows());
  }

  /** The cell as users read it; in meters, its center. */
  public String name(Cell cell) {
    if (meters != null) {
      return meters.centerOf(cell);
    }
    return isXy ? cell.column() + "," + cell.row() : cell.toString();
  }

  /**
   * The cell that {@code text} gives, as in {@code 3,4} or {@code (3, 4)}; or all that show it as
   * their symbol, row by row.
   *
   * @throws BadInputException if there is none; the message names no option or file
   */
  public List<Cell> cells(String text) {
    if (looksLikeCell(text)) {
      return List.of(cell(text));
    }
    List<Cell> showing = grid.cellsShowing(text);
    if (showing.isEmpty()) {
      throw new BadInputException(
          "no cell shows "
              + BadInputException.quote(text)
              + "; give "
              + form()
              + " or one of the map's symbols: "
              + symbolList());
    }
    return showing;
  }

  /** Whether it has two parts, as no symbol does. */
  static boolean looksLikeCell(String text) {
    return separatorIn(bare(text)) > 0;
  }

  private static String bare(String text) {
    String bare = text.strip();
    boolean isBracketed =
        (bare.startsWith("(") && bare.endsWith(")"))
            || (bare.startsWith("[") && bare.endsWith("]"));
    return isBracketed ? bare.substring(1, bare.length() - 1).strip() : bare;
  }

  private static int separatorIn(String bare) {
    int comma = bare.indexOf(',');
    return comma >= 0 ? comma : Math.max(bare.indexOf(' '), bare.indexOf('\t'));
  }

  private Cell cell(String text) {
    String bare = bare(text);
    int separator = separatorIn(bare);
    Cell cell;
    try {
      cell = cell(bare.substring(0, separator).strip(), bare.substring(separator + 1).strip());
    } catch (NumberFormatException notNumbers) {
      throw new BadInputException(
          BadInputException.quote(text) + " is not a cell; expected " + form() + numbersHint(),
          notNumbers);
    }
    if (!grid.contains(cell.row(), cell.column())) {
      throw new BadInputException(
          BadInputException.quote(text) + " is outside the map, " + extent(cell));
    }
    return cell;
  }

  private Cell cell(String first, String second) {
    if (meters != null) {
      return meters.cellAt(decimal(first), decimal(second));
    }
    return isXy ? new Cell(whole(second), whole(first)) : new Cell(whole(first), whole(second));
  }

  private static int whole(String digits) {
    return (int) Math.max(-1, Math.min(Long.parseLong(digits), Integer.MAX_VALUE));
  }

  /** Unlike {@link Double#parseDouble}, this takes no {@code NaN} and no {@code 1d}. */
  private static double decimal(String digits) {
    double number = new BigDecimal(digits).doubleValue();
    if (Double.isInfinite(number)) {
      throw new NumberFormatException(digits);
    }
    return number;
  }

  private String form() {
    return isXy || meters != null ? "X,Y" : "ROW,COLUMN";
  }

  private String numbersHint() {
    if (meters != null) {
      return " in meters";
    }
    return " in whole numbers"
        + (grid.frame().isPresent() ? ", or meters with --coords world" : "");
  }

  private String extent(Cell outside) {
    String size = "which has " + grid.rows() + " rows and " + grid.columns() + " columns";
    if (meters != null) {
      return size
          + " and reaches from "
          + meters.point(0, 0)
          + " to "
          + meters.point(grid.columns(), grid.rows())
          + "; a cell is X,Y in meters";
    }
    String last = name(new Cell(grid.rows() - 1, grid.columns() - 1));
    String order = size + "; a cell is " + form() + ", from 0,0 at the top left to " + last;
    if (!grid.contains(/* row= */ outside.column(), /* column= */ outside.row())) {
      return order;
    }
    return order + (isXy ? "; for ROW,COLUMN leave out --coords xy" : "; for X,Y add --coords xy");
  }

  String symbolList() {
    StringJoiner list = new StringJoiner(" ");
    grid.symbols().stream().limit(MOST_LISTED_SYMBOLS).forEach(symbol -> list.add(symbol.text()));
    return list + (grid.symbols().size() > MOST_LISTED_SYMBOLS ? " ..." : "");
  }
}
