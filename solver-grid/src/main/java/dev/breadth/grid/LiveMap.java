package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.LiveTerrain;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.grid.CostField;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.grid.Router;
import dev.breadth.kernel.tile.TileSearch;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A map that its owner changes between questions, from one thread. A change takes constant time,
 * and a question takes time in line with the cells that it reaches; no index is ever built.
 *
 * <pre>{@code
 * LiveMap map = LiveMap.of(Grid.of("...", "..."));
 * map.setWall(new Cell(0, 1), true);
 * map.search(new Cell(0, 0), new Cell(0, 2)).steps(Budget.unlimited()).orElseThrow(); // 4
 * }</pre>
 *
 * <p>A {@link GridSearch} sees the map as it is when a question is asked, and answers stay as they
 * were. Blockers are cells that count as walls for one question, such as those of all units. Each
 * method throws {@link IllegalArgumentException} for a cell outside the map.
 */
public final class LiveMap {
  private final LiveTerrain cells;
  private final Router router;
  private final Navigator navigator;
  private final Optional<TileSearch> tiles;
  private final IntConsumer updater;

  private LiveMap(Navigator original) {
    this.cells = new LiveTerrain(original.terrain());
    Terrain terrain = cells.terrain();
    this.router = Router.ofLive(terrain);
    this.navigator = original.movedTo(terrain, router);
    this.tiles =
        TileSearch.accepts(terrain) ? Optional.of(TileSearch.of(terrain)) : Optional.empty();
    IntConsumer floods = FloodFill.updater(terrain).andThen(router::update);
    this.updater = tiles.isPresent() ? floods.andThen(tiles.get()::update) : floods;
    // What grows with the map is allocated now, so that no question stalls for it.

    tiles.ifPresent(TileSearch::prepare);
  }

  /** A copy of the map, with the mover and walls that {@link Navigator#on} begins with. */
  public static LiveMap of(Grid grid) {
    return of(Navigator.on(grid).build());
  }

  /** A copy of the navigator's map, with its mover, costs and other choices. */
  public static LiveMap of(Navigator navigator) {
    return new LiveMap(navigator);
  }

  public boolean isWall(Cell cell) {
    return cells.isWall(cell);
  }

  /** Makes a cell wall or floor. It keeps its cost. */
  public void setWall(Cell cell, boolean isWall) {
    cells.setWall(cell, isWall, updater);
  }

  /**
   * Sets the cost of entering a cell: a number from 0, taken for the decimal that it prints as. A
   * wall stays a wall. From the first cost other than 1 on, routes are measured by cost.
   */
  public void setCost(Cell cell, double cost) {
    cells.setCost(cell, cost, router::update);
  }

  public GridSearch search(Cell start, Cell target) {
    return navigator.search(start, target);
  }

  /** As {@link Navigator#search(List, List)}. */
  public GridSearch search(List<Cell> starts, List<Cell> targets) {
    return navigator.search(starts, targets);
  }

  /** The routes around blockers. Those under the mover at its start do not count. */
  public GridSearch search(Cell start, Cell target, Collection<Cell> blockers) {
    return blocked(blockers, List.of(start)).search(start, target);
  }

  /** The cells that the mover can reach within the budget's cost or depth, and what each costs. */
  public Costs<Cell> range(Cell start, Budget budget) {
    return range(start, List.of(), budget);
  }

  /** The range around blockers. Those under the mover at its start do not count. */
  public Costs<Cell> range(Cell start, Collection<Cell> blockers, Budget budget) {
    navigator.requireCellStates("range");
    Terrain terrain = blocked(blockers, List.of(start)).terrain();
    int[] starts = standable(terrain, Terrain.index(terrain.base(), start));
    return new CellCostSearch.ByCell(
        terrain.base(), CostField.from(terrain, starts, bound(budget), budget));
  }

  /** The next step towards a goal, for each cell within the budget's cost or depth of it. */
  public FlowField flowTo(Cell goal, Budget budget) {
    return flowTo(List.of(goal), List.of(), budget);
  }

  /**
   * The flow to the nearest of several goals, around blockers. A blocker's own cell has a step that
   * leads out of it, and those on a goal do not count.
   */
  public FlowField flowTo(List<Cell> goals, Collection<Cell> blockers, Budget budget) {
    navigator.requireCellStates("flowTo");
    Terrain terrain = blocked(blockers, goals).terrain();
    int[] sources = standable(terrain, navigator.goalsFor(Terrain.indexes(terrain.base(), goals)));
    return new FlowField(
        terrain.base(),
        tiles.isPresent() && !navigator.goesByCost(budget) && terrain.closed().length == 0
            ? tiles.get().flowTo(sources, budget)
            : router.flowTo(terrain, sources, bound(budget), budget));
  }

  private static int[] standable(Terrain terrain, int... positions) {
    return IntStream.of(positions).filter(terrain::canStand).toArray();
  }

  private long bound(Budget budget) {
    CostUnit unit = cells.terrain().costUnit();
    return navigator.goesByCost(budget) ? LabelingSearch.bound(unit, budget) : budget.maxDepth();
  }

  private Navigator blocked(Collection<Cell> blockers, List<Cell> exempt) {
    return blockers.isEmpty()
        ? navigator
        : navigator.movedTo(cells.blockedAt(blockers, exempt), router);
  }
}
