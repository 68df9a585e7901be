package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.search.Search;
import dev.breadth.grid.index.PairIndex;
import dev.breadth.kernel.hierarchy.LazyIndex;
import dev.breadth.kernel.tile.TileSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * One mover on one map: the entry point for Java callers. It is immutable, so keep it, and share it
 * between threads.
 *
 * <pre>{@code
 * Navigator navigator = Navigator.on(Grid.of("..#", "#..")).build();
 * Route<Cell> route =
 *     navigator.search(new Cell(0, 0), new Cell(1, 2)).path(Budget.unlimited()).orElseThrow();
 * route.moves(); // [R, D, R]
 * }</pre>
 */
public final class Navigator {
  private final Terrain terrain;
  private final Optional<Equipment> equipment;
  private final Optional<LazyIndex<PairIndex>> pairSteps;
  private final Terrain cells;
  private final LongFunction<String> names;

  private Navigator(Builder choices, Floor floor) {
    Function<Cell, String> cellNames = choices.names;
    this.terrain = Terrain.of(floor, choices.mover, choices.avoided);
    this.cells =
        choices.mover.size() == 1
            ? terrain
            : Terrain.of(floor, choices.mover.withSize(1), choices.avoided);
    this.equipment =
        choices.breaks == 0 && choices.keys.isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Equipment(choices.grid, terrain, cells, choices.keys, choices.breaks));
    this.names = state -> cellNames.apply(cellOf(state));
    this.pairSteps = PairIndex.ofSteps(terrain);
  }

  /** Begins with {@link Mover#PLAIN}, and with the walls that the map's format knows. */
  public static Builder on(Grid grid) {
    return new Builder(grid);
  }

  /** The choices that hold for every search. They all combine. */
  public static final class Builder {
    private final Grid grid;
    private Optional<Floor> floor = Optional.empty();
    private Mover mover = Mover.PLAIN;
    private final List<Cell> avoided = new ArrayList<>();
    private int breaks;
    private Keys keys = Keys.NONE;
    private Function<Cell, String> names = Cell::toString;

    private Builder(Grid grid) {
      this.grid = grid;
    }

    /** Says which cells are open; make it with {@link Grid#floorWithout}. */
    public Builder floor(Floor openCells) {
      if (openCells.rows() != grid.rows() || openCells.columns() != grid.columns()) {
        throw new IllegalArgumentException("the floor and the grid differ in size");
      }
      floor = Optional.of(openCells);
      return this;
    }

    public Builder mover(Mover movement) {
      mover = movement;
      return this;
    }

    /** These cells count as walls, as do those of earlier calls. */
    public Builder avoiding(List<Cell> cells) {
      avoided.addAll(cells);
      return this;
    }

    /** The mover may step onto a wall so many times. */
    public Builder breaking(int walls) {
      if (walls < 0) {
        throw new IllegalArgumentException("the walls to break are 0 or more");
      }
      breaks = walls;
      return this;
    }

    /**
     * These lower-case letters are keys, as are those of earlier calls. A key is kept once stepped
     * on, and its capital is its door.
     */
    public Builder keys(String letters) {
      keys = Keys.of(String.join("", keys.letters()) + letters);
      return this;
    }

    Builder naming(Function<Cell, String> cellNames) {
      names = cellNames;
      return this;
    }

    /**
     * Throws {@link BadInputException} if no floor was given, and a symbol could be wall or floor.
     */
    public Navigator build() {
      return new Navigator(this, floor.orElseGet(() -> grid.floor(keys.symbols())));
    }
  }

  /** The routes from one cell to another. */
  public GridSearch search(Cell start, Cell target) {
    return search(List.of(start), List.of(target));
  }

  /**
   * The routes from any start to any nearest target. Starts and targets on walls are left out.
   *
   * @param targets may be empty for the questions that need none
   * @throws IllegalArgumentException if a cell is outside the map
   */
  public GridSearch search(List<Cell> starts, List<Cell> targets) {
    return new GridSearch(
        this, Terrain.indexes(terrain.base(), starts), Terrain.indexes(terrain.base(), targets));
  }

  /** How many positions the mover can stand on; doors count as open. */
  public long openCount() {
    return terrain.positions().openCount();
  }

  /**
   * The sizes of the regions within which the mover can get everywhere, largest first.
   *
   * @throws BadInputException with breaks or keys, which make that depend on the route
   */
  public List<Long> components(Budget budget) {
    requireCellStates("components");
    return Regions.sizes(terrain, budget);
  }

  Terrain terrain() {
    return terrain;
  }

  /** The terrain of a mover of one cell, which tells walls from tight spots. */
  Terrain cells() {
    return cells;
  }

  /** The fastest search that the mover allows, between positions. */
  Search<Long> searchBetween(int[] starts, int[] targets) {
    if (equipment.isPresent()) {
      return Search.of(new EquippedRules(equipment.get(), starts, targets, names));
    }
    WalkingRules rules = new WalkingRules(terrain, starts, targets, names);
    return TileSearch.accepts(terrain.mover())
        ? new TiledSearch(rules, terrain, pairSteps)
        : new TerrainSearch(rules, terrain);
  }

  /** The position in a state of {@link #searchBetween}. */
  int positionOf(long state) {
    return equipment.isPresent() ? equipment.get().position(state) : (int) state;
  }

  Cell cellOf(long state) {
    return terrain.base().cell(positionOf(state));
  }

  /** Declines a question that has one answer a cell, if a cell can be reached in several states. */
  void requireCellStates(String question) {
    if (!hasCellStates()) {
      throw new BadInputException(
          "with --break or --keys a cell can be reached in several states, so '"
              + question
              + "' has no one answer; ask steps, path, count or paths");
    }
  }

  /** Whether a state is just a position, with no keys or broken walls. */
  boolean hasCellStates() {
    return equipment.isEmpty();
  }
}
