package dev.breadth.domain.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.NarrowInts;
import dev.breadth.kernel.memo.Memo;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An immutable map that keeps its symbols, at a byte a cell if it has up to 256 of them. Which of
 * them are walls can depend on the question, so a search runs on a {@link Floor} made from it.
 */
public final class Grid {
  public static final int MOST_CELLS = 1_000_000_000;
  public static final int LONGEST_SIDE = 1_000_000;

  private final int floors;
  private final boolean hasFloors;
  private final int rows;
  private final int columns;
  private final NarrowInts cells;
  private final List<Symbol> symbols;
  private final boolean isTyped;
  private final Optional<WorldFrame> frame;
  private final Optional<MoveSet> hexagons;

  /** The line of each row in the map's file; empty if it has no lines. */
  private final long[] lines;

  private final Memo memo = new Memo();

  /**
   * Takes over {@code cells}: row by row, each an unsigned index into {@code symbols}.
   *
   * @param isTyped whether it is a text map, whose letters may mark starts and targets
   */
  public Grid(
      int rows,
      int columns,
      byte[] cells,
      List<Symbol> symbols,
      boolean isTyped,
      Optional<WorldFrame> frame) {
    this(rows, columns, new NarrowInts(cells, "the map"), symbols, isTyped, frame, new long[0]);
  }

  Grid(
      int rows,
      int columns,
      NarrowInts cells,
      List<Symbol> symbols,
      boolean isTyped,
      Optional<WorldFrame> frame,
      long[] lines) {
    if (sizeProblem(rows, columns).isPresent() || cells.length() < rows * columns) {
      throw new IllegalArgumentException(
          cells.length() + " cells make no grid of " + rows + " by " + columns);
    }
    this.floors = 1;
    this.hasFloors = false;
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
    this.symbols = List.copyOf(symbols);
    this.isTyped = isTyped;
    this.frame = frame;
    this.hexagons = Optional.empty();
    this.lines = lines;
  }

  private Grid(Grid other, int floors, boolean hasFloors, Optional<MoveSet> hexagons) {
    this.floors = floors;
    this.hasFloors = hasFloors;
    this.rows = other.floors * other.rows / floors;
    this.columns = other.columns;
    this.cells = other.cells;
    this.symbols = other.symbols;
    this.isTyped = other.isTyped;
    this.frame = other.frame;
    this.hexagons = hexagons;
    this.lines = other.lines;
  }

  /** A typed map with one character a cell; see {@link Symbol#typed}. */
  public static Grid of(String... rows) {
    GridBuilder builder = new GridBuilder(Symbol::typed);
    for (String row : rows) {
      builder.addRow(row);
    }
    return builder.build(/* isTyped= */ true);
  }

  /** Why no grid can have this size. Readers ask before they allocate. */
  public static Optional<String> sizeProblem(long rows, long columns) {
    if (rows < 1 || columns < 1) {
      return Optional.of("the map has no cells");
    }
    return rows <= LONGEST_SIDE && columns <= LONGEST_SIDE && rows * columns <= MOST_CELLS
        ? Optional.empty()
        : Optional.of(
            "a map of "
                + rows
                + " rows and "
                + columns
                + " columns is past the limit of "
                + LONGEST_SIDE
                + " a side and "
                + MOST_CELLS
                + " cells");
  }

  /** The same map, with its rows split evenly into so many floors. */
  public Grid inFloors(int count) {
    if (count < 1 || floors * rows % count != 0) {
      throw new IllegalArgumentException(floors * rows + " rows do not make " + count + " floors");
    }
    return new Grid(this, count, /* hasFloors= */ true, hexagons);
  }

  /** The same map, whose cells are hexagons in this layout. */
  public Grid asHexagons(MoveSet layout) {
    if (!layout.isHexagonal()) {
      throw new IllegalArgumentException(layout + " is no layout of hexagons");
    }
    return new Grid(this, floors, hasFloors, Optional.of(layout));
  }

  /** The moves between its cells, if the map says that they are hexagons. */
  public Optional<MoveSet> hexagons() {
    return hexagons;
  }

  public int floors() {
    return floors;
  }

  /** Whether it was split {@linkplain #inFloors into floors}, even if into one. */
  public boolean hasFloors() {
    return hasFloors;
  }

  /** The rows of each floor. */
  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** The symbols that it shows; an image lists its symbols whether it shows them or not. */
  public List<Symbol> symbols() {
    return symbols;
  }

  public boolean isTyped() {
    return isTyped;
  }

  public Optional<WorldFrame> frame() {
    return frame;
  }

  public boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** The position in {@link #symbols} of what a cell shows. */
  public int symbolIndexAt(int row, int column) {
    return cells.get(row * columns + column);
  }

  public int symbolIndexAt(Cell cell) {
    return symbolIndexAt(cell.floor() * rows + cell.row(), cell.column());
  }

  /** The line of the map's file that holds a cell, if that file has lines. */
  public OptionalLong lineOf(Cell cell) {
    int row = cell.floor() * rows + cell.row();
    return row < lines.length ? OptionalLong.of(lines[row]) : OptionalLong.empty();
  }

  /** As {@link #symbolIndexAt}, for a cell's number in reading order. */
  int symbolIndexOf(int ordinal) {
    return cells.get(ordinal);
  }

  public Symbol symbolAt(int row, int column) {
    return symbols.get(symbolIndexAt(row, column));
  }

  /** The position of a symbol in {@link #symbols}, or -1. */
  public int indexOf(String symbol) {
    String plain = Symbol.plain(symbol);
    for (int index = 0; index < symbols.size(); index++) {
      if (symbols.get(index).text().equals(plain)) {
        return index;
      }
    }
    return -1;
  }

  /** Every cell that shows a symbol, row by row. Only the first call scans the map. */
  public List<Cell> cellsShowing(String symbol) {
    int index = indexOf(symbol);
    int[] found = index < 0 ? new int[0] : memo.get(index, int[].class, () -> positionsOf(index));
    return Views.of(
        found.length,
        at ->
            new Cell(found[at] / columns / rows, found[at] / columns % rows, found[at] % columns));
  }

  private int[] positionsOf(int symbol) {
    int[] found = new int[16];
    int count = 0;
    for (int position = 0, end = floors * rows * columns; position < end; position++) {
      if (cells.get(position) == symbol) {
        if (count == found.length) {
          found = Arrays.copyOf(found, (int) Math.min(2L * count, end));
        }
        found[count++] = position;
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** The cells whose symbols pass the test. It is made once for each set of such symbols. */
  public Floor floor(Predicate<Symbol> isOpen) {
    BitSet open = new BitSet();
    for (int index = 0; index < symbols.size(); index++) {
      open.set(index, isOpen.test(symbols.get(index)));
    }
    return memo.get(
        open, Floor.class, () -> Floor.of(floors, rows, columns, cells, open, symbols.size()));
  }

  /**
   * The cells that the format takes for floor, and those that show one of {@code alsoFloor}.
   *
   * @throws BadInputException if another symbol could be wall or floor
   */
  public Floor floor(Set<String> alsoFloor) {
    return floor(Legend.NONE, alsoFloor);
  }

  /** As {@link #floor(Set)}, with the floor and the walls of a legend. */
  public Floor floor(Legend legend, Set<String> alsoFloor) {
    return floor(symbol -> {
      Symbol.Ground ground =
          alsoFloor.contains(symbol.text()) ? Symbol.Ground.FLOOR : legend.groundOf(symbol);
      if (ground == Symbol.Ground.UNDECIDED) {
        throw new BadInputException(
            BadInputException.quote(symbol.text())
                + " could be wall or floor; say which with Grid.floorWithout");
      }
      return ground == Symbol.Ground.FLOOR;
    });
  }

  /** The cells that the format takes for floor; throws as {@link #floor(Set)} does. */
  public Floor floor() {
    return floor(Set.of());
  }

  /**
   * All cells but the format's walls and those that show one of these symbols.
   *
   * @throws BadInputException if one of them is a {@link #mistypedWall}
   */
  public Floor floorWithout(String... walls) {
    List<String> plain = Stream.of(walls).map(Symbol::plain).toList();
    Optional<String> mistyped = mistypedWall(plain, Set.of());
    if (mistyped.isPresent()) {
      throw new BadInputException(
          "no cell shows "
              + BadInputException.quote(mistyped.get())
              + "; give each wall as an argument of its own, or none if the map has no wall");
    }
    return floor(symbol -> symbol.ground() != Symbol.Ground.WALL && !plain.contains(symbol.text()));
  }

  /**
   * A wall that no cell shows, if it may have been meant for a symbol that would now be floor. That
   * is so if two kinds of terrain remain, or if it is a list of symbols, such as {@code 1,2}.
   *
   * @param walls symbols in their {@link Symbol#plain} spelling
   * @param settled other symbols whose meaning the caller has given
   */
  public Optional<String> mistypedWall(List<String> walls, Set<String> settled) {
    for (String wall : walls) {
      if (indexOf(wall) < 0 && (listsSymbols(wall) || terrainsBesides(walls, settled) > 1)) {
        return Optional.of(wall);
      }
    }
    return Optional.empty();
  }

  private boolean listsSymbols(String wall) {
    return !wall.matches("-?\\d+(\\.\\d+)?")
        && symbols.stream()
            .map(Symbol::text)
            .anyMatch(text -> !text.isEmpty() && wall.contains(text));
  }

  private long terrainsBesides(List<String> walls, Set<String> settled) {
    return symbols.stream()
        .filter(Symbol::isTerrain)
        .filter(symbol -> !walls.contains(symbol.text()) && !settled.contains(symbol.text()))
        .count();
  }
}
