package dev.breadth.spi.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.grid.Waypoints;
import dev.breadth.spi.Request;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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
  private final Request request;
  private final Coordinates coordinates;
  private final MoverSettings mover;
  private final SymbolSettings symbols;
  private final Places avoided;

  private GridSettings(Request request, Set<String> named, Set<String> targets) {
    this.request = request;
    this.coordinates = request.get(GridOptions.COORDS);
    this.mover = new MoverSettings(request);
    this.avoided = Places.of(request, GridOptions.AVOID);
    Set<String> all = new HashSet<>(named);
    all.addAll(targets);
    Set<String> beside = new HashSet<>(request.get(GridOptions.BESIDE) ? targets : Set.of());
    beside.removeAll(named);
    this.symbols = new SymbolSettings(request, all, beside, avoided.symbols());
  }

  /**
   * Reads the options, and the files of {@code --avoid-file}.
   *
   * @param named the symbols that the solver's own options name, which are floor in a typed map
   */
  public static GridSettings of(Request request, Set<String> named) {
    return of(request, named, Set.of());
  }

  /**
   * The same, with the symbols of targets or stops apart: under {@code --beside}, walls stay walls.
   */
  public static GridSettings of(Request request, Set<String> named, Set<String> targets) {
    return new GridSettings(request, named, targets);
  }

  /** The mover, as far as the options alone tell; prefer {@link #mover(Grid)}. */
  public Mover mover() {
    if (coordinates == Coordinates.WORLD) {
      request.refuse(List.of(GridOptions.RADIUS), "this solver takes no radius in meters");
    }
    return mover.onPlainMap();
  }

  /**
   * The mover on a map, which may say how its hexagons lie and how large a meter is.
   *
   * @throws BadInputException if the options do not fit the map
   */
  public Mover mover(Grid grid) {
    return mover.on(grid);
  }

  /** The costs, stairs, portals and arrows that the options give. */
  public Legend legend() {
    return symbols.legend();
  }

  /** Whether {@code --cost} or {@code --diagonal} is given, so that routes are measured by cost. */
  public boolean hasCosts() {
    return legend().hasCosts() || request.options().has(GridOptions.DIAGONAL);
  }

  /** Whether a symbol such as {@code S} can be a default start, target or stop, as no wall can. */
  public boolean mayMark(String symbol) {
    return symbols.mayMark(symbol);
  }

  /** Reads and prints the mover's positions. In meters, a position is the mover's center. */
  public CellNames names(Grid grid) {
    return new CellNames(grid, coordinates, request.get(GridOptions.SIZE));
  }

  /** Reads targets and stops. They are positions, but under {@code --beside} single cells. */
  public CellNames targetNames(Grid grid) {
    return request.get(GridOptions.BESIDE) ? new CellNames(grid, coordinates) : names(grid);
  }

  /** Where the request's mover can go. Throws as {@link #floor} and {@link #avoidedCells} do. */
  public Terrain terrain(Grid grid) {
    Mover onMap = mover(grid);
    return Terrain.of(grid, floor(grid), onMap, legend()).avoiding(avoidedCells(grid));
  }

  /**
   * The cells whose symbols are neither walls nor avoided.
   *
   * @throws BadInputException if nothing says whether some symbol is a wall, a symbol seems
   *     mistyped, or a cell's cost is none
   */
  public Floor floor(Grid grid) {

    return symbols.floor(grid);
  }

  /**
   * The cells that {@code --avoid} gives one by one; {@link #floor} has seen to its symbols.
   *
   * @throws BadInputException if a value names no cell of the map
   */
  public List<Cell> avoidedCells(Grid grid) {
    return avoided.isEmpty() ? List.of() : avoided.singleCells(new CellNames(grid, coordinates));
  }

  /**
   * What {@code --smooth} and {@code --coords world} add to a result on this map.
   *
   * @throws BadInputException if the terrain's routes cannot be smoothed, though that was asked for
   */
  public RouteLengths lengths(Grid grid, Terrain terrain) {
    if (!Waypoints.suit(terrain.mover())) {
      request.refuse(
          List.of(GridOptions.SMOOTH),
          "straight lines need four or eight moves, and edges that do not join");
    }
    return new RouteLengths(
        terrain,
        names(grid),
        coordinates == Coordinates.WORLD ? grid.frame() : Optional.empty(),
        request.get(GridOptions.SMOOTH));
  }

  /** Names the cell's line, if the map's file has lines. */
  static BadInputException mistakeAt(String file, Grid grid, Cell cell, String problem) {
    OptionalLong line = grid.lineOf(cell);
    return line.isPresent()
        ? BadInputException.at(file, line.getAsLong(), problem)
        : new BadInputException(file + ": " + problem);
  }
}
