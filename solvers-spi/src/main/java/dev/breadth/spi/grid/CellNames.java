package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads and prints the cells of one map. */
public final class CellNames {
  private static final int MOST_LISTED_SYMBOLS = 20;

  private final Grid grid;
  private final boolean isXy;
  private final int centeredSize;
  private final boolean wraps;
  private final @Nullable Meters meters;

  /** Throws {@link BadInputException} if meters are asked of a map that has none. */
  public CellNames(Grid grid, Coordinates coordinates) {
    this(grid, coordinates, 1);
  }

  /** Names the positions of a square mover, which in meters are its center. */
  CellNames(Grid grid, Coordinates coordinates, int moverSize) {
    this.grid = grid;
    this.isXy = coordinates == Coordinates.XY;
    this.meters = coordinates == Coordinates.WORLD ? metersOf(grid, moverSize) : null;
    this.centeredSize = meters == null ? 1 : moverSize;
    this.wraps = false;
  }

  private CellNames(CellNames flat) {
    this.grid = flat.grid;
    this.isXy = flat.isXy;
    this.meters = flat.meters;
    this.centeredSize = flat.centeredSize;
    this.wraps = true;
  }

  /** The same where opposite edges join, so that a mover's center and corner may lie across one. */
  public CellNames wrapping() {
    return centeredSize == 1 ? this : new CellNames(this);
  }

  private Cell wrapped(Cell cell) {
    return wraps
        ? new Cell(
            Math.floorMod(cell.row(), grid.rows()), Math.floorMod(cell.column(), grid.columns()))
        : cell;
  }

  private static Meters metersOf(Grid grid, int moverSize) {
    if (grid.frame().isEmpty()) {
      throw new BadInputException(
          "--coords world needs a map with a resolution and an origin; give a ROS map's .yaml file");
    }
    return new Meters(grid.frame().get(), grid.rows(), grid.columns(), moverSize);
  }

  /** The cell as users read it; in meters, its center. */
  public String name(Cell cell) {
    if (meters != null) {
      return meters.centerOf(cell, wraps);
    }
    String onFloor = isXy ? cell.column() + "," + cell.row() : cell.row() + "," + cell.column();
    return grid.hasFloors() ? cell.floor() + "," + onFloor : onFloor;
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
              + symbolList(grid));
    }
    int half = (centeredSize - 1) / 2;
    return half == 0
        ? showing
        : showing.stream()
            .map(cell -> wrapped(new Cell(cell.row() - half, cell.column() - half)))
            .filter(this::isOnMap)
            .toList();
  }

  private boolean isOnMap(Cell cell) {
    return cell.floor() >= 0
        && cell.floor() < grid.floors()
        && grid.contains(cell.row(), cell.column());
  }

  /** Whether it has several parts, as no symbol does. */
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
    Cell cell;
    try {
      cell = cell(parts(bare(text)));
    } catch (NumberFormatException notNumbers) {
      throw new BadInputException(
          BadInputException.quote(text) + " is not a cell; expected " + form() + numbersHint(),
          notNumbers);
    }
    if (!isOnMap(cell)) {
      throw new BadInputException(
          BadInputException.quote(text)
              + (centeredSize == 1
                  ? " is outside the map, "
                  : " as its center puts the mover outside the map, ")
              + extent(cell));
    }
    return cell;
  }

  private static List<String> parts(String bare) {
    List<String> parts = new ArrayList<>(3);
    String rest = bare;
    for (int separator; parts.size() < 3 && (separator = separatorIn(rest)) >= 0; ) {
      parts.add(rest.substring(0, separator).strip());
      rest = rest.substring(separator + 1).strip();
    }
    parts.add(rest);
    return parts;
  }

  private Cell cell(List<String> parts) {
    if (parts.size() != (grid.hasFloors() ? 3 : 2)) {
      throw new NumberFormatException(parts.toString());
    }
    String first = parts.get(parts.size() - 2);
    String second = parts.getLast();
    if (meters != null) {
      double x = decimal(first);
      double y = decimal(second);
      if (!wraps) {
        return meters.cellAt(x, y);
      }
      Cell under = meters.cellUnder(x, y);
      return isOnMap(under) ? wrapped(meters.cellAt(x, y)) : under;
    }
    int floor = grid.hasFloors() ? whole(parts.getFirst()) : 0;
    return new Cell(floor, whole(isXy ? second : first), whole(isXy ? first : second));
  }

  private static int whole(String digits) {
    return Math.clamp(Long.parseLong(digits), -1, Integer.MAX_VALUE);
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
    return (grid.hasFloors() ? "FLOOR," : "") + (isXy || meters != null ? "X,Y" : "ROW,COLUMN");
  }

  private String numbersHint() {
    if (meters != null) {
      return " in meters";
    }
    return " in whole numbers"
        + (grid.frame().isPresent() ? ", or meters with --coords world" : "");
  }

  private String extent(Cell outside) {
    String size =
        "which has "
            + (grid.hasFloors() ? grid.floors() + " floors of " : "")
            + grid.rows()
            + " rows and "
            + grid.columns()
            + " columns";
    if (meters != null) {
      return size
          + " and reaches from "
          + meters.point(0, 0)
          + " to "
          + meters.point(grid.columns(), grid.rows())
          + "; a cell is X,Y in meters";
    }
    String last = name(new Cell(grid.floors() - 1, grid.rows() - 1, grid.columns() - 1));
    String order =
        size
            + "; a cell is "
            + form()
            + ", from "
            + name(new Cell(0, 0))
            + " at the top left to "
            + last;
    if (!isOnMap(
        new Cell(outside.floor(), /* row= */ outside.column(), /* column= */ outside.row()))) {
      return order;
    }
    return order + (isXy ? "; for ROW,COLUMN leave out --coords xy" : "; for X,Y add --coords xy");
  }

  static String symbolList(Grid grid) {
    StringJoiner list = new StringJoiner(" ");
    grid.symbols().stream().limit(MOST_LISTED_SYMBOLS).forEach(symbol -> list.add(symbol.text()));
    return list + (grid.symbols().size() > MOST_LISTED_SYMBOLS ? " ..." : "");
  }
}
