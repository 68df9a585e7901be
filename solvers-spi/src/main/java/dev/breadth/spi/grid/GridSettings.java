package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.spi.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The {@link GridOptions} of one request. Make it once; it is immutable, and applying it to a map
 * is cheap.
 *
 * <pre>{@code
 * Places from = Places.of(request, FROM);
 * GridSettings settings = GridSettings.of(request, from.symbols());
 * Terrain terrain = settings.terrain(grid);
 * List<Cell> starts = from.cells(settings.names(grid));
 * }</pre>
 */
public final class GridSettings {
  /** As a {@code --wall}, it says that all unknown symbols are meant to be floor. */
  private static final String NO_WALL = "none";

  private final String fileName;
  private final Coordinates coordinates;
  private final Mover mover;
  private final List<String> walls;
  private final Set<String> named;
  private final Places avoided;
  private final Set<String> avoidedSymbols;

  private GridSettings(Request request, Set<String> named) {
    this.fileName = request.fileName();
    this.coordinates = request.get(GridOptions.COORDS);
    this.mover =
        new Mover(
            request.get(GridOptions.MOVES),
            request.get(GridOptions.CORNERS),
            request.get(GridOptions.SIZE),
            /* wraps= */ false);
    this.walls = new ArrayList<>(request.get(GridOptions.WALL));
    this.walls.replaceAll(Symbol::plain);
    this.named = Set.copyOf(named);
    this.avoided = Places.of(request, GridOptions.AVOID);
    this.avoidedSymbols = avoided.symbols();
  }

  /**
   * Reads the options, and the files of {@code --avoid-file}.
   *
   * @param named the symbols that the solver's own options name, which are floor in a typed map
   */
  public static GridSettings of(Request request, Set<String> named) {
    return new GridSettings(request, named);
  }

  public Mover mover() {
    return mover;
  }

  public CellNames names(Grid grid) {
    return new CellNames(grid, coordinates);
  }

  /** Whether {@code --wall} or {@code --avoid} names this symbol. */
  private boolean forbids(String symbol) {
    return walls.contains(symbol) || avoidedSymbols.contains(symbol);
  }

  /** Where the request's mover can go. Throws as {@link #floor} and {@link #avoidedCells} do. */
  public Terrain terrain(Grid grid) {
    return Terrain.of(floor(grid), mover, avoidedCells(grid));
  }

  /**
   * The cells whose symbols are neither walls nor avoided.
   *
   * @throws BadInputException if nothing says whether some symbol is a wall, or a wall seems
   *     mistyped
   */
  public Floor floor(Grid grid) {
    if (!walls.isEmpty() && !walls.contains(NO_WALL)) {
      refuseMistypedWall(grid);
    }
    return grid.floor(symbol -> isFloor(grid, symbol));
  }

  /**
   * The cells that {@code --avoid} gives one by one; {@link #floor} has seen to its symbols.
   *
   * @throws BadInputException if a value names no cell of the map
   */
  public List<Cell> avoidedCells(Grid grid) {
    return avoided.isEmpty() ? List.of() : avoided.singleCells(names(grid));
  }

  private boolean isFloor(Grid grid, Symbol symbol) {
    if (forbids(symbol.text())) {
      return false;
    }
    if (grid.isTyped() && named.contains(symbol.text())) {
      return true;
    }
    if (symbol.ground() == Symbol.Ground.UNDECIDED && walls.isEmpty()) {
      throw undecided(grid, symbol.text());
    }
    return symbol.ground() != Symbol.Ground.WALL;
  }

  private BadInputException undecided(Grid grid, String symbol) {
    List<Cell> showing = grid.cellsShowing(symbol);
    String place =
        showing.isEmpty()
            ? ""
            : " at row " + showing.get(0).row() + ", column " + showing.get(0).column();
    return new BadInputException(
        fileName
            + ": "
            + BadInputException.quote(symbol)
            + place
            + " could be wall or floor; give --wall SYMBOL for each symbol that is a wall, or --wall none, and the others are floor");
  }

  private void refuseMistypedWall(Grid grid) {
    Set<String> settled = new HashSet<>(named);
    settled.addAll(avoidedSymbols);
    Optional<String> mistyped = grid.mistypedWall(walls, settled);
    if (mistyped.isPresent()) {
      throw new BadInputException(
          fileName
              + ": --wall: no cell shows "
              + BadInputException.quote(mistyped.get())
              + "; repeat --wall for each symbol that is a wall, or give --wall none. The map shows "
              + names(grid).symbolList());
    }
  }
}
