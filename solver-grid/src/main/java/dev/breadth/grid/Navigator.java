package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Legend;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.DistanceMatrix;
import dev.breadth.domain.search.Search;
import dev.breadth.grid.index.PairIndex;
import dev.breadth.kernel.cost.DijkstraSearch;
import dev.breadth.kernel.grid.Router;
import dev.breadth.kernel.hierarchy.LazyIndex;
import dev.breadth.kernel.tile.TileSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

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
  private final Choices choices;
  private final Terrain terrain;
  private final Router router;
  private final boolean isLive;
  private final Optional<Equipment> equipment;
  private final Optional<LazyIndex<PairIndex>> index;
  private final LongFunction<String> names;

  /** What a navigator keeps when it is put on another terrain. */
  private record Choices(
      Grid grid, Keys keys, int breaks, boolean reachesBeside, Function<Cell, String> names) {}

  private Navigator(
      Choices choices, Terrain terrain, Router router, boolean isLive, boolean indexesPairs) {
    this.choices = choices;
    this.terrain = terrain;
    this.router = router;
    this.isLive = isLive;
    this.equipment =
        choices.breaks() == 0 && choices.keys().isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Equipment(choices.grid(), terrain, choices.keys(), choices.breaks(), isLive));
    this.index = indexesPairs ? PairIndex.of(terrain) : Optional.empty();
    this.names = state -> choices.names().apply(cellOf(state));
  }

  /**
   * Begins with the walls that the map's format knows, and with {@link Mover#PLAIN}, or six moves
   * if the map says that it has hexagons.
   */
  public static Builder on(Grid grid) {
    return new Builder(grid);
  }

  /** The choices that hold for every search. They all combine. */
  public static final class Builder {
    private final Grid grid;
    private Optional<Floor> floor = Optional.empty();
    private Mover mover;
    private Legend legend = Legend.NONE;
    private boolean reachesBeside;
    private boolean isReversed;
    private boolean indexesPairs;
    private final List<Cell> avoided = new ArrayList<>();
    private int breaks;
    private Keys keys = Keys.NONE;
    private Function<Cell, String> names = Cell::toString;

    private Builder(Grid grid) {
      this.grid = grid;
      this.mover = Mover.PLAIN.withMoves(grid.hexagons().orElse(MoveSet.FOUR));
    }

    /** Says which cells are open; make it with {@link Grid#floorWithout}. */
    public Builder floor(Floor openCells) {
      if (openCells.floors() != grid.floors()
          || openCells.rows() != grid.rows()
          || openCells.columns() != grid.columns()) {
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

    /** Gives symbols costs, or makes them stairs, portals or arrows. */
    public Builder legend(Legend meanings) {
      legend = meanings;
      return this;
    }

    /** A target is also reached from a cell that shares a side with it, so it may be a wall. */
    public Builder beside() {
      reachesBeside = true;
      return this;
    }

    /** Follows every move backwards, at the cost that it has forwards. Not with breaks or keys. */
    public Builder reversed() {
      isReversed = true;
      return this;
    }

    /**
     * Allows an index for many questions about the length between two cells. It is built once such
     * searches have taken about as long as that will, so one call then waits for it.
     */
    public Builder indexingPairs() {
      indexesPairs = true;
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
      if (isReversed && (breaks > 0 || !keys.isEmpty())) {
        throw new BadInputException("moves with breaks or keys cannot be followed backwards");
      }
      Floor open = floor.orElseGet(() -> grid.floor(legend, keys.symbols()));
      Terrain forwards = Terrain.of(grid, open, mover, legend).avoiding(avoided);
      Terrain terrain = isReversed ? forwards.reversed() : forwards;
      return new Navigator(
          new Choices(grid, keys, breaks, reachesBeside, names),
          terrain,
          Router.of(terrain),
          /* isLive= */ false,
          indexesPairs);
    }
  }

  /** The routes from one cell to another. */
  public GridSearch search(Cell start, Cell target) {
    return between(
        new int[] {Terrain.index(terrain.base(), start)},
        new int[] {Terrain.index(terrain.base(), target)});
  }

  /**
   * The routes from any start to any nearest target. Starts and targets on walls are left out.
   *
   * @param targets may be empty for the questions that need none
   * @throws IllegalArgumentException if a cell is outside the map
   */
  public GridSearch search(List<Cell> starts, List<Cell> targets) {
    return between(
        Terrain.indexes(terrain.base(), starts), Terrain.indexes(terrain.base(), targets));
  }

  private GridSearch between(int[] starts, int[] targets) {
    return new GridSearch(this, starts, targets, goalsFor(targets));
  }

  /** The positions at which one of these targets counts as reached. */
  int[] goalsFor(int[] targets) {
    return choices.reachesBeside()
        ? IntStream.of(targets).flatMap(terrain::positionsBeside).toArray()
        : targets;
  }

  /**
   * The distance from each start to each target: by cost if the map has costs, and else in moves. A
   * cell on which the mover cannot stand has no route, even to itself.
   *
   * @throws IllegalArgumentException if a cell is outside the map
   */
  public DistanceMatrix table(List<Cell> starts, List<Cell> targets, Budget budget) {
    return CellTable.of(
        this,
        Terrain.indexes(terrain.base(), starts),
        Terrain.indexes(terrain.base(), targets),
        budget);
  }

  /** How many positions the mover can stand on; doors count as open. */
  public long openCount() {
    return terrain.positions().openCount();
  }

  /**
   * The sizes of the regions within which the mover can get everywhere, largest first.
   *
   * @throws BadInputException with breaks, keys or one-way cells, which make that depend on the
   *     route
   */
  public List<Long> components(Budget budget) {
    requireCellStates("components");
    if (terrain.isOneWay()) {
      throw new BadInputException(
          "with one-way cells there may be no way back, so 'components' has no one answer; ask for distances");
    }
    return Regions.sizes(terrain, budget);
  }

  Terrain terrain() {
    return terrain;
  }

  /** The terrain of a mover of one cell, which tells walls from tight spots. */
  Terrain cells() {
    return terrain.cells();
  }

  /** The same choices on a terrain that changes. Its router is made for it. */
  Navigator movedTo(Terrain live, Router itsRouter) {
    return new Navigator(choices, live, itsRouter, /* isLive= */ true, /* indexesPairs= */ false);
  }

  Router router() {
    return router;
  }

  boolean isLive() {
    return isLive;
  }

  /** Whether a question with this budget measures routes by their cost, and not by their moves. */
  boolean goesByCost(Budget budget) {
    boolean byCost = terrain.hasCosts() || budget.limits().maxCost().isPresent();
    if (byCost && budget.maxDepth() != Limits.UNLIMITED) {
      throw new BadInputException(
          "a depth counts moves, so it does not go with costs; bound the cost with Limits.withMaxCost");
    }
    return byCost;
  }

  /** The fastest search that the mover allows, between positions. */
  Search<Long> searchBetween(int[] starts, int[] targets) {
    if (equipment.isPresent()) {
      Search<Long> blind =
          Search.of(
              new EquippedRules(equipment.get(), starts, targets, names, /* isEstimated= */ false));
      return equipment.get().hasManyBreaks()
          ? new BreakingSearch(
              Search.of(
                  new EquippedRules(
                      equipment.get(), starts, targets, names, /* isEstimated= */ true)),
              blind)
          : blind;
    }
    WalkingRules rules = new WalkingRules(terrain, starts, targets, names, /* givesCosts= */ false);
    return TileSearch.accepts(terrain)
        ? new TiledSearch(rules, terrain, router, index.filter(_ -> !terrain.hasCosts()))
        : new TerrainSearch(rules, terrain, router);
  }

  /** As {@link #searchBetween}, by cost. */
  CostSearch<Long> cheapestBetween(int[] starts, int[] targets) {
    return equipment.isPresent()
        ? DijkstraSearch.withoutDeepening(
            new EquippedRules(equipment.get(), starts, targets, names, /* isEstimated= */ true))
        : new CostedSearch(
            new WalkingRules(terrain, starts, targets, names, /* givesCosts= */ true),
            terrain,
            router,
            index);
  }

  boolean mayIndexPairs() {
    return index.isPresent();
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
