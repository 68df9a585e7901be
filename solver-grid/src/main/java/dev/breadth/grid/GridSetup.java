package dev.breadth.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.StateList;
import dev.breadth.spi.grid.CellNames;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.grid.GridSettings;
import dev.breadth.spi.grid.Places;
import dev.breadth.spi.grid.RouteLengths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a request describes: the map, the mover, and where it starts and ends. */
final class GridSetup {
  private static final List<String> START_MARKS = List.of("S");
  private static final List<String> TARGET_MARKS = List.of("E", "T", "G");

  private final Request request;
  private final Places from;
  private final Places to;
  private final Keys keys;
  private final GridSettings settings;
  private final Grid grid;
  private final CellNames names;
  private final Navigator navigator;

  GridSetup(Request request) {
    this.request = request;
    this.from = Places.of(request, OwnOptions.FROM);
    this.to = Places.of(request, OwnOptions.TO);
    this.keys = request.get(OwnOptions.KEYS);
    Set<String> named = new HashSet<>(keys.symbols());
    named.addAll(from.symbols());
    this.settings = GridSettings.of(request, named, to.symbols());
    if (request.get(OwnOptions.BREAK) > 0 || !keys.isEmpty()) {
      request.refuse(
          List.of(OwnOptions.REVERSE, GridOptions.SMOOTH),
          "with --break or --keys, what is a wall depends on the route so far");
    }
    if (goesByCost()) {
      request.requireFitForCosts();
    }
    this.grid = request.read(Grid.class);
    this.names = heedingWrap(settings.names(grid));
    this.navigator = newNavigator();
  }

  private Navigator newNavigator() {
    Navigator.Builder builder =
        Navigator.on(grid)
            .mover(settings.mover(grid).withWrap(request.get(OwnOptions.WRAP)))
            .avoiding(settings.avoidedCells(grid))
            .floor(settings.floor(grid))
            .legend(settings.legend())
            .breaking(request.get(OwnOptions.BREAK))
            .keys(String.join("", keys.letters()))
            .naming(names::name)
            .indexingPairs();
    if (request.get(GridOptions.BESIDE)) {
      builder.beside();
    }
    return (request.get(OwnOptions.REVERSE) ? builder.reversed() : builder).build();
  }

  /** Whether routes are measured by their cost, and not by their moves. */
  boolean goesByCost() {
    return settings.hasCosts() || request.options().has(CommonOptions.MAX_COST);
  }

  CellNames targetNames() {
    return heedingWrap(settings.targetNames(grid));
  }

  private CellNames heedingWrap(CellNames flat) {
    return request.get(OwnOptions.WRAP) ? flat.wrapping() : flat;
  }

  RouteLengths lengths() {
    return settings.lengths(grid, navigator.terrain());
  }

  Legend legend() {
    return settings.legend();
  }

  Grid grid() {
    return grid;
  }

  CellNames names() {
    return names;
  }

  Navigator navigator() {
    return navigator;
  }

  List<Cell> starts() {
    return from.isEmpty() ? marked(OwnOptions.FROM, "start", START_MARKS) : from.cells(names);
  }

  List<Cell> targets(boolean areNeeded) {
    return to.isEmpty() && areNeeded
        ? marked(OwnOptions.TO, "target", TARGET_MARKS)
        : to.cells(targetNames());
  }

  private List<Cell> marked(StateList option, String role, List<String> marks) {
    if (option.isGiven(request)) {
      throw new BadInputException(
          option.fileOption().name() + " gives no " + role + "; list one cell or symbol a line");
    }
    List<Cell> cells = showing(marks);
    if (cells.isEmpty()) {
      String orMark = grid.isTyped() ? ", or mark a cell " + String.join(" or ", marks) : "";
      throw new BadInputException(
          request.fileName()
              + " marks no "
              + role
              + "; give "
              + option.option().name()
              + " CELL"
              + orMark);
    }
    return cells;
  }

  /** Whether any target is given, or marked on the map. */
  boolean hasTargets() {
    return OwnOptions.TO.isGiven(request) || !showing(TARGET_MARKS).isEmpty();
  }

  private List<Cell> showing(List<String> marks) {
    List<Cell> cells = new ArrayList<>();
    for (String mark : grid.isTyped() ? marks : List.<String>of()) {
      if (!keys.symbols().contains(mark) && settings.mayMark(mark)) {
        cells.addAll(grid.cellsShowing(mark));
      }
    }
    return cells;
  }
}
