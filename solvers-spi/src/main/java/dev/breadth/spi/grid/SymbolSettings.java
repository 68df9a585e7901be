package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.Request;
import dev.breadth.spi.option.Option;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a request's options say about the symbols of a map: which are floor, and what they mean. */
final class SymbolSettings {
  /** As a {@code --wall}, it says that all unknown symbols are meant to be floor. */
  private static final String NO_WALL = "none";

  /** What typed maps mark starts, targets and stops with. */
  private static final List<String> MARKS = List.of("S", "E", "T", "G", "o", "*");

  private final String fileName;
  private final List<String> walls;
  private final List<String> floors;
  private final Set<String> avoided;
  private final Set<String> named;
  private final Set<String> beside;
  private final Legend legend;

  /** {@code beside} are named symbols that stay walls if the format takes them for such. */
  SymbolSettings(Request request, Set<String> named, Set<String> beside, Set<String> avoided) {
    this.fileName = request.fileName();
    this.walls = new ArrayList<>(request.get(GridOptions.WALL));
    this.walls.replaceAll(Symbol::plain);
    this.floors = request.get(GridOptions.FLOOR);
    this.avoided = avoided;
    this.named = Set.copyOf(named);
    this.beside = Set.copyOf(beside);
    this.legend = legendOf(request);
    for (String wall : walls) {
      if (floors.contains(wall) || symbolsWithMeaning().contains(wall)) {
        throw new BadInputException(
            "--wall "
                + BadInputException.quote(wall)
                + ": another option makes that symbol floor; leave out one of the two");
      }
    }
  }

  private static Legend legendOf(Request request) {
    Map<String, BigDecimal> costs = new HashMap<>();
    boolean numbersAreCosts = false;
    for (SymbolCost given : request.get(GridOptions.COST)) {
      if (!(given instanceof SymbolCost.Stated stated)) {
        numbersAreCosts = true;
      } else if (costs.computeIfAbsent(stated.symbol(), _ -> stated.cost()).compareTo(stated.cost())
          != 0) {
        throw new BadInputException(
            "--cost gives "
                + BadInputException.quote(stated.symbol())
                + " two costs; leave out one");
      }
    }
    return new Legend(
        costs,
        numbersAreCosts,
        Set.copyOf(request.get(GridOptions.STAIRS)),
        Set.copyOf(request.get(GridOptions.PORTAL)),
        request.get(GridOptions.ONE_WAY));
  }

  Legend legend() {
    return legend;
  }

  private Set<String> symbolsWithMeaning() {
    Set<String> symbols = new TreeSet<>(legend.costs().keySet());
    symbols.addAll(legend.stairs());
    symbols.addAll(legend.portals());
    return symbols;
  }

  /**
   * Whether a symbol such as {@code S} can mark a cell. A {@code --floor} that lists one lists all.
   */
  boolean mayMark(String symbol) {
    return !walls.contains(symbol)
        && (floors.contains(symbol) || Collections.disjoint(floors, MARKS));
  }

  Floor floor(Grid grid) {
    if (!legend.stairs().isEmpty() && !grid.hasFloors()) {
      throw new BadInputException("--stairs joins floors; add --floors");
    }
    if (!walls.isEmpty() || !floors.isEmpty()) {
      refuseMistypedSymbols(grid);
    }
    if (legend.numbersAreCosts()
        && grid.symbols().stream().allMatch(symbol -> Symbol.number(symbol.text()).isEmpty())) {
      throw new BadInputException(
          fileName
              + ": --cost numbers: no cell shows a number; give --cost SYMBOL=N. The map shows "
              + CellNames.symbolList(grid));
    }
    return grid.floor(symbol -> isFloor(grid, symbol));
  }

  private boolean isFloor(Grid grid, Symbol symbol) {
    String text = symbol.text();
    if (walls.contains(text) || avoided.contains(text)) {
      return false;
    }
    Symbol.Ground ground = legend.groundOf(symbol);
    if (floors.contains(text) || legend.isFloor(text) || isNamedAsFloor(grid, text, ground)) {
      return true;
    }
    if (!floors.isEmpty()) {
      return grid.isTyped() && MARKS.contains(text) && mayMark(text);
    }
    if (ground == Symbol.Ground.UNDECIDED
        && legend.numbersAreCosts()
        && (walls.isEmpty() || text.codePointCount(0, text.length()) != 1)) {
      throw noCost(grid, text);
    }
    if (ground == Symbol.Ground.UNDECIDED && walls.isEmpty()) {
      throw new BadInputException(
          fileName
              + ": "
              + absentMeaning(grid).map(absent -> absent + ", so ").orElse("")
              + described(grid, text)
              + " could be wall or floor; "
              + (absentMeaning(grid).isPresent() ? "mend that option, or " : "")
              + "give --wall SYMBOL for each symbol that is a wall, or --wall none, and the others are floor"
              + (Legend.ARROWS.contains(text) ? ". Arrows need --one-way" : ""));
    }
    return ground != Symbol.Ground.WALL;
  }

  private boolean isNamedAsFloor(Grid grid, String symbol, Symbol.Ground ground) {
    if (beside.contains(symbol) && (ground == Symbol.Ground.WALL || !floors.isEmpty())) {
      return false;
    }
    return named.contains(symbol)
        && (grid.isTyped() || (!floors.isEmpty() && ground != Symbol.Ground.WALL));
  }

  private BadInputException noCost(Grid grid, String symbol) {
    String quoted = BadInputException.quote(symbol);
    return GridSettings.mistakeAt(
        fileName,
        grid,
        grid.cellsShowing(symbol).getFirst(),
        described(grid, symbol)
            + " is no cost, which is a number from 0; mend it, or give --wall "
            + quoted
            + " or --cost "
            + quoted
            + "=N");
  }

  private static String described(Grid grid, String symbol) {
    List<Cell> showing = grid.cellsShowing(symbol);
    if (showing.isEmpty()) {
      return BadInputException.quote(symbol);
    }
    Cell first = showing.getFirst();
    return BadInputException.quote(symbol)
        + " at "
        + (grid.hasFloors() ? "floor " + first.floor() + ", " : "")
        + "row "
        + first.row()
        + ", column "
        + first.column();
  }

  /**
   * With {@code --wall} or {@code --floor}, the symbol that was meant would pass without a word.
   */
  private void refuseMistypedSymbols(Grid grid) {
    Set<String> settled = new HashSet<>(named);
    settled.addAll(avoided);
    settled.addAll(floors);
    for (Symbol symbol : legend.equals(Legend.NONE) ? List.<Symbol>of() : grid.symbols()) {
      if (legend.groundOf(symbol) != symbol.ground()) {
        settled.add(symbol.text());
      }
    }
    Optional<String> wall =
        walls.contains(NO_WALL) ? Optional.empty() : grid.mistypedWall(walls, settled);
    if (wall.isPresent()) {
      // With a mistyped --cost, a wall that this map merely lacks looks mistyped too.
      throw mistyped(
          grid,
          absentMeaning(grid).map(absent -> absent + "; and ").orElse("")
              + unseen(GridOptions.WALL, wall.get()),
          absentMeaning(grid).isPresent()
              ? "mend the one that is mistyped"
              : "repeat --wall for each symbol that is a wall, or give --wall none");
    }
    settled.addAll(walls);
    Optional<String> other = grid.mistypedWall(List.copyOf(symbolsWithMeaning()), settled);
    if (other.isPresent() && floors.isEmpty()) {
      throw mistyped(grid, unseenMeaning(other.get()), "mend that option, or leave it out");
    }
    if (!floors.isEmpty() && floors.stream().allMatch(floor -> grid.indexOf(floor) < 0)) {
      throw mistyped(
          grid,
          unseen(GridOptions.FLOOR, floors.getFirst()),
          "repeat --floor for each symbol that is floor");
    }
  }

  /** Names the first symbol that an option gives a meaning and that the map lacks. */
  private Optional<String> absentMeaning(Grid grid) {
    return symbolsWithMeaning().stream()
        .filter(symbol -> grid.indexOf(symbol) < 0)
        .findFirst()
        .map(this::unseenMeaning);
  }

  private String unseenMeaning(String symbol) {
    if (legend.costs().containsKey(symbol)) {
      return unseen(GridOptions.COST, symbol);
    }
    return unseen(
        legend.stairs().contains(symbol) ? GridOptions.STAIRS : GridOptions.PORTAL, symbol);
  }

  private static String unseen(Option<?> option, String symbol) {
    return option.name() + ": no cell shows " + BadInputException.quote(symbol);
  }

  private BadInputException mistyped(Grid grid, String cause, String remedy) {
    return new BadInputException(
        fileName + ": " + cause + "; " + remedy + ". The map shows " + CellNames.symbolList(grid));
  }
}
