package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Diagonal;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.spi.Solver;
import dev.breadth.spi.StateList;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The options that mean the same to every solver on a grid. {@link GridSettings} applies them. */
public final class GridOptions {
  public static final Option<List<String>> WALL =
      Option.repeated(
          "--wall",
          "SYMBOL",
          "A symbol that is a wall, or none; all unknown ones are then floor.",
          Parsers.text());

  public static final Option<Coordinates> COORDS =
      Option.single(
              "--coords",
              "row-column|xy|world",
              "How cells are read and printed; world is a ROS map's meters. Default: row-column.",
              Parsers.choice(Coordinates.class))
          .orElse(Coordinates.ROW_COLUMN);

  public static final StateList AVOID =
      StateList.of("--avoid", "CELL", "A cell or symbol that counts as a wall.");

  /** For {@code hex}, only {@link GridSettings#mover(Grid)} knows the layout. */
  public static final Option<MoveSet> MOVES =
      Option.single("--moves", moveWords("|"), "The moves. Default: 4.", GridOptions::moveSet)
          .orElse(MoveSet.FOUR);

  static final Option<Optional<MoveSet>> HEX =
      Option.single(
              "--hex",
              "odd-r|even-r|odd-q|even-q",
              "With --moves hex: the rows (r) that are shifted right, or the columns (q) shifted down.",
              GridOptions::hexLayout)
          .optional();

  static final Option<List<String>> FLOOR =
      Option.repeated(
          "--floor",
          "SYMBOL",
          "A symbol that is floor; all that no option names are then walls.",
          Symbol::plain);

  static final Option<Optional<BigDecimal>> RADIUS =
      Option.single(
              "--radius",
              "R",
              "The mover is round, and keeps so many cells from walls; meters with --coords world.",
              Parsers.cost())
          .optional();

  /** An option of the text format, which solvers need not list. */
  public static final Option<Boolean> FLOORS =
      Option.flag("--floors", "Blocks of rows are floors, and a cell is FLOOR,ROW,COLUMN.");

  static final Option<List<SymbolCost>> COST =
      Option.repeated(
          "--cost",
          "SYMBOL=N|numbers",
          "Entering such a cell costs N, or the number that it shows. Other floor costs 1.",
          SymbolCost::parse);

  static final Option<Optional<Diagonal>> DIAGONAL =
      Option.single(
              "--diagonal",
              "N|sqrt2",
              "With --moves 8: a diagonal costs that many times as much.",
              GridOptions::diagonal)
          .optional();

  static final Option<List<String>> STAIRS =
      Option.repeated(
          "--stairs",
          "SYMBOL",
          "With --floors: they are joined only where both cells show such a symbol.",
          Symbol::plain);

  static final Option<List<String>> PORTAL =
      Option.repeated(
          "--portal",
          "SYMBOL",
          "The cells that show it are one move from each other.",
          Symbol::plain);

  static final Option<Boolean> ONE_WAY =
      Option.flag("--one-way", "No move out of or into ^ v < > goes against its arrow.");

  public static final Option<Boolean> BESIDE =
      Option.flag(
          "--beside", "A target or stop is also reached from a cell that shares a side with it.");

  public static final Option<Boolean> SMOOTH =
      Option.flag(
          "--smooth", "Add waypoints: the route, shortened by straight lines that touch no wall.");

  static final Option<Corners> CORNERS =
      Option.single(
              "--corners",
              "never|one|always",
              "With --moves 8: a diagonal may pass no wall (the default), one wall, or between two.",
              Parsers.choice(Corners.class))
          .orElse(Corners.NEVER);

  public static final Option<Integer> SIZE =
      Option.single(
              "--size",
              "N",
              "The mover covers N by N cells; its position is the top-left one, or its center in meters.",
              Parsers.integer(1, Grid.LONGEST_SIDE))
          .orElse(1);

  /** For a solver's list of options: those that only say where a mover can stand and step. */
  public static final List<Option<?>> ALL =
      List.of(
          WALL,
          FLOOR,
          COORDS,
          AVOID.option(),
          AVOID.fileOption(),
          MOVES,
          HEX,
          CORNERS,
          SIZE,
          RADIUS);

  /**
   * Those that a solver may list as well, if it heeds {@link Terrain#cost}, takes no move for
   * reversible, and sees to {@link #BESIDE} and {@link #SMOOTH}.
   */
  public static final List<Option<?>> ROUTING =
      List.of(COST, DIAGONAL, STAIRS, PORTAL, ONE_WAY, BESIDE, SMOOTH);

  private GridOptions() {}

  /** The CSV columns of a cell, for {@link Solver#stateColumns}. */
  public static List<String> stateColumns(Options options) {
    boolean isXy = options.get(COORDS) != Coordinates.ROW_COLUMN;
    List<String> columns = List.of("floor", isXy ? "x" : "row", isXy ? "y" : "column");
    return options.get(FLOORS) ? columns : columns.subList(1, columns.size());
  }

  private static MoveSet moveSet(String word) {
    for (MoveSet moves : MoveSet.values()) {
      if (moves.word().equalsIgnoreCase(word)) {
        return moves;
      }
    }
    throw new BadInputException("expected one of " + moveWords(", "));
  }

  private static String moveWords(String separator) {
    Set<String> words = new LinkedHashSet<>();
    for (MoveSet moves : MoveSet.values()) {
      words.add(moves.word());
    }
    return String.join(separator, words);
  }

  private static MoveSet hexLayout(String word) {
    for (MoveSet moves : MoveSet.values()) {
      if (moves.isHexagonal() && layoutWord(moves).equalsIgnoreCase(word)) {
        return moves;
      }
    }
    throw new BadInputException("expected one of odd-r, even-r, odd-q, even-q");
  }

  /** What {@code --hex} calls a layout of hexagons. */
  static String layoutWord(MoveSet hexagons) {
    return hexagons.name().substring("HEX_".length()).replace('_', '-').toLowerCase(Locale.ROOT);
  }

  private static Diagonal diagonal(String word) {
    if (List.of("sqrt2", "sqrt(2)", "√2").contains(word.toLowerCase(Locale.ROOT))) {
      return Diagonal.ROOT_TWO;
    }
    try {
      return new Diagonal.Times(Parsers.cost().apply(word));
    } catch (BadInputException noNumber) {
      throw new BadInputException("expected sqrt2, or a number from 0 such as 1.5", noNumber);
    }
  }
}
