package dev.breadth.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.grid.CellNames;
import dev.breadth.spi.grid.Coordinates;
import dev.breadth.spi.input.Pair;
import java.util.List;

/** Reads the ends of the lines of {@code --pairs}. */
final class PairCells {
  private final CellNames asAsked;
  private final CellNames rowColumn;
  private final boolean isAskedInRows;
  private final Pair.MapSize size;
  private final int numbersInCell;

  private final CellNames targetsAsAsked;

  PairCells(GridSetup setup, Coordinates coordinates) {
    Grid grid = setup.grid();
    this.asAsked = setup.names();
    this.targetsAsAsked = setup.targetNames();
    this.rowColumn = new CellNames(grid, Coordinates.ROW_COLUMN);
    this.size = new Pair.MapSize(grid.rows(), grid.columns());
    this.numbersInCell = grid.hasFloors() ? 3 : 2;
    this.isAskedInRows = coordinates == Coordinates.ROW_COLUMN;
  }

  /** The pair as its result should show it: in two fields, and in the coordinates asked for. */
  Pair respelled(Pair pair) {
    List<String> fields =
        pair.fields().size() == 1
            ? List.of(pair.fields().getFirst().split(",", -1))
            : pair.fields();
    if (fields.size() == 2 * numbersInCell) { // As in "3 4 5 6" or "(3, 4) (5, 6)".
      return withEnds(
          pair,
          joined(fields.subList(0, numbersInCell)),
          joined(fields.subList(numbersInCell, fields.size())));
    }
    pair.map().ifPresent(stated -> requireThisMap(pair, stated));
    if (pair.map().isEmpty() || isAskedInRows) {
      return pair;
    }
    try {
      return withEnds(
          pair,
          asAsked.name(starts(pair).getFirst()),
          targetsAsAsked.name(targets(pair).getFirst()));
    } catch (BadInputException reportedByItsCase) {
      return pair;
    }
  }

  private void requireThisMap(Pair pair, Pair.MapSize stated) {
    if (!stated.equals(size)) {
      throw BadInputException.at(
          pair.file(),
          pair.line(),
          "it is for a map of width %s and height %s, but this one has %s and %s; give the scenario's own map"
              .formatted(stated.columns(), stated.rows(), size.columns(), size.rows()));
    }
  }

  private static String joined(List<String> numbers) {
    return String.join(",", numbers).replace(",,", ",");
  }

  private static Pair withEnds(Pair pair, String from, String to) {
    return new Pair(pair.file(), pair.line(), List.of(from, to));
  }

  List<Cell> starts(Pair pair) {
    return (pair.map().isPresent() ? rowColumn : asAsked).cells(pair.from());
  }

  List<Cell> targets(Pair pair) {
    return (pair.map().isPresent() ? rowColumn : targetsAsAsked).cells(pair.to());
  }
}
