package dev.breadth.cleaner;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.grid.CellNames;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.grid.GridSettings;
import dev.breadth.spi.grid.Places;
import dev.breadth.spi.input.Room;
import dev.breadth.spi.option.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one request's options mean for each of its maps. */
final class ChoreSettings {
  private final String startText;
  private final String endText;
  private final Places start;
  private final Places visits;
  private final Places end;
  private final boolean visitsDirt;
  private final boolean skipsUnreachable;
  private final boolean isBeside;
  private final boolean boundsCost;
  private final GridSettings grids;

  ChoreSettings(Request request) {
    this.startText = request.get(CleanerOptions.FROM);
    this.endText = request.get(CleanerOptions.END);
    this.start = Places.of(CleanerOptions.FROM.name(), List.of(startText));
    this.visits = Places.of(request, CleanerOptions.VISIT);
    boolean endsOnCell =
        !endText.equalsIgnoreCase(CleanerOptions.END_ANYWHERE)
            && !endText.equalsIgnoreCase(CleanerOptions.END_AT_START);
    this.end = Places.of(CleanerOptions.END.name(), endsOnCell ? List.of(endText) : List.of());
    this.visitsDirt =
        !request.options().has(CleanerOptions.VISIT.fileOption())
            && List.of(CleanerOptions.DIRT_SYMBOL)
                .containsAll(request.get(CleanerOptions.VISIT.option()));
    this.skipsUnreachable = request.get(CleanerOptions.SKIP_UNREACHABLE);
    this.isBeside = request.get(GridOptions.BESIDE);
    this.boundsCost = request.options().has(CommonOptions.MAX_COST);
    Set<String> targets = new HashSet<>(visits.symbols());
    targets.addAll(end.symbols());
    this.grids = GridSettings.of(request, start.symbols(), targets);
    if (hasCosts()) {
      request.requireFitForCosts();
    }
  }

  /** Whether walks are measured by their cost, and not by their moves. */
  boolean hasCosts() {
    return boundsCost || grids.hasCosts();
  }

  GridSettings grids() {
    return grids;
  }

  /** The chore in a contest room, which may be clean already. */
  Chore choreIn(Room room) {
    try {
      return chore(room.grid());
    } catch (BadInputException wrong) {
      // Some messages name the file themselves.
      String cause = wrong.getMessage().replace(room.file() + ": ", "");
      throw BadInputException.at(room.file(), room.line(), cause);
    }
  }

  /** The chore on a map of its own, where having no stop is surely a mistake. */
  Chore choreOn(Grid grid, String file) {
    try {
      Chore chore = chore(grid);
      if (chore.stops().isEmpty()) {
        throw new BadInputException("there is no stop; mark stops '*', or give --visit CELL");
      }
      return chore;
    } catch (BadInputException wrong) {
      throw new BadInputException(file + ": " + wrong.getMessage().replace(file + ": ", ""), wrong);
    }
  }

  private Chore chore(Grid grid) {
    Cell from = startOn(grid, grids.names(grid));
    CellNames names = grids.targetNames(grid);
    List<Cell> stops = stopsOn(grid, names);
    Ending ending = endingOn(names);
    return new Chore(grids.terrain(grid), from, stops, ending, skipsUnreachable, isBeside);
  }

  private Cell startOn(Grid grid, CellNames names) {
    if (!startText.equals(CleanerOptions.START_SYMBOL)) {
      return only(start.cells(names), startText, "start", CleanerOptions.FROM);
    }
    List<Cell> marked = grid.cellsShowing(startText);
    if (marked.isEmpty()) {
      throw new BadInputException("there is no start; mark it 'o', or give --from CELL");
    }
    return only(marked, startText, "start", CleanerOptions.FROM);
  }

  private List<Cell> stopsOn(Grid grid, CellNames names) {
    if (visitsDirt) {
      return grid.cellsShowing(CleanerOptions.DIRT_SYMBOL);
    }
    if (visits.isEmpty()) {
      throw new BadInputException("--visit-file lists no stop; write one cell on each line");
    }
    return visits.cells(names);
  }

  private Ending endingOn(CellNames names) {
    if (!end.isEmpty()) {
      return new Ending.At(only(end.cells(names), endText, "end", CleanerOptions.END));
    }
    return endText.equalsIgnoreCase(CleanerOptions.END_AT_START)
        ? new Ending.AtStart()
        : new Ending.Anywhere();
  }

  private static Cell only(List<Cell> cells, String symbol, String role, Option<?> option) {
    if (cells.size() > 1) {
      throw new BadInputException(
          cells.size()
              + " cells show "
              + BadInputException.quote(symbol)
              + ", but a walk has exactly one "
              + role
              + "; mark just one, or give "
              + option.name()
              + " CELL");
    }
    return cells.getFirst();
  }
}
