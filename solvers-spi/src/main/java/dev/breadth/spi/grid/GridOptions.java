package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.spi.Solver;
import dev.breadth.spi.StateList;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.StringJoiner;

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

  public static final Option<MoveSet> MOVES =
      Option.single(
              "--moves",
              moveWords("|"),
              "The moves; each costs 1. Default: 4.",
              GridOptions::moveSet)
          .orElse(MoveSet.FOUR);

  static final Option<Corners> CORNERS =
      Option.single(
              "--corners",
              "never|one|always",
              "A diagonal may pass no wall (the default), one wall, or between two.",
              Parsers.choice(Corners.class))
          .orElse(Corners.NEVER);

  public static final Option<Integer> SIZE =
      Option.single(
              "--size",
              "N",
              "The mover covers N by N cells; its position is the top-left one.",
              Parsers.integer(1, Grid.LONGEST_SIDE))
          .orElse(1);

  /** All of the above, for a solver's list of options. */
  public static final List<Option<?>> ALL =
      List.of(WALL, COORDS, AVOID.option(), AVOID.fileOption(), MOVES, CORNERS, SIZE);

  private GridOptions() {}

  /** The CSV columns of a cell, for {@link Solver#stateColumns}. */
  public static List<String> stateColumns(Options options) {
    return options.get(COORDS) == Coordinates.ROW_COLUMN
        ? List.of("row", "column")
        : List.of("x", "y");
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
    StringJoiner words = new StringJoiner(separator);
    for (MoveSet moves : MoveSet.values()) {
      words.add(moves.word());
    }
    return words.toString();
  }
}
