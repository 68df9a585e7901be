package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.grid.Waypoints;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.search.Search;
import dev.breadth.kernel.general.DepthReport;
import dev.breadth.kernel.grid.CostField;
import dev.breadth.kernel.grid.LowerBound;
import dev.breadth.kernel.grid.RouteQuery;
import dev.breadth.kernel.grid.Router;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The questions about one set of starts and targets; see {@link Search} for the common ones.
 * Nothing is searched until one is asked, and each throws {@link LimitException} if its budget runs
 * out.
 *
 * <p>If the map has costs, or the budget bounds the cost, the routes are the cheapest ones, and
 * {@link #cheapest} tells what they cost. Then {@link #order}, {@link #layers}, {@link #distances}
 * and a budget with a depth throw {@link BadInputException}, as they count moves.
 *
 * <p>With breaks or keys, those three and {@link #tree} throw it too.
 */
public final class GridSearch {
  private final Navigator navigator;
  private final int[] starts;
  private final int[] targets;

  /** The positions at which a target counts as reached. */
  private final int[] goals;

  GridSearch(Navigator navigator, int[] starts, int[] targets, int[] goals) {
    this.navigator = navigator;
    this.starts = starts;
    this.targets = targets;
    this.goals = goals;
  }

  /** The same questions with their costs, which are 1 a move unless the map or mover has others. */
  public CostSearch<Cell> cheapest() {
    return new CellCostSearch(navigator, this::costedStates);
  }

  /** The moves of the best route. */
  public Outcome<Long> steps(Budget budget) {
    return navigator.goesByCost(budget) ? path(budget).map(Route::steps) : states().steps(budget);
  }

  public Outcome<Route<Cell>> path(Budget budget) {
    if (navigator.goesByCost(budget)) {
      return cheapest().path(budget).map(Costed::value);
    }
    // The layers below would take a third of the time of a game's short route.
    Terrain terrain = navigator.terrain();
    RouteQuery query = new RouteQuery(terrain, starts, goals, budget.maxDepth(), budget);
    if (navigator.hasCellStates()
        && Router.suitsDetours(query)
        && terrain.canStand(starts[0])
        && terrain.canStand(goals[0])) {
      return navigator.router().detourPath(query).map(trail -> trail.toRoute(terrain.base()::cell));
    }
    Search<Long> search = states();
    return search instanceof TerrainSearch walking
        ? walking.path(budget, navigator.terrain().base()::cell)
        : search.path(budget).map(route -> route.map(navigator::cellOf));
  }

  public Outcome<Routes<Cell>> paths(int limit, Budget budget) {
    return navigator.goesByCost(budget)
        ? cheapest().paths(limit, budget).map(Costed::value)
        : states().paths(limit, budget).map(routes -> routes.map(navigator::cellOf));
  }

  public Outcome<RouteCount> count(Budget budget) {
    return navigator.goesByCost(budget)
        ? cheapest().count(budget).map(Costed::value)
        : states().count(budget);
  }

  public List<Cell> order(Budget budget) {
    return Views.map(countingMoves("order", budget).order(budget), navigator::cellOf);
  }

  public List<Long> layers(Budget budget) {
    return countingMoves("layers", budget).layers(budget);
  }

  public DistanceMap distances(Budget budget) {
    Search<Long> search = countingMoves("distances", budget);
    Terrain terrain = navigator.terrain();
    // The tiles' field searches again to list its cells, which would see later changes.
    return navigator.isLive() && search instanceof TiledSearch tiled
        ? DistanceMap.of(
            terrain.base(),
            CostField.from(terrain, tiled.rules.ends.starts(), budget.maxDepth(), budget))
        : new DistanceMap(terrain.base(), search.distances(budget));
  }

  private Search<Long> countingMoves(String question, Budget budget) {
    navigator.requireCellStates(question);
    if (navigator.goesByCost(budget)) {
      throw new BadInputException(
          "'"
              + question
              + "' counts moves, so it has no answer with costs; ask cheapest().distances");
    }
    return states();
  }

  /** Each cell with the one before it on its first route from the nearest start. */
  public List<Visit<Cell>> tree(Budget budget) {
    navigator.requireCellStates("distances");
    return navigator.goesByCost(budget)
        ? Views.map(cheapest().tree(budget), Costed::value)
        : Views.map(states().tree(budget), visit -> visit.map(navigator::cellOf));
  }

  /** The best routes that have the fewest turns. */
  public Outcome<Straightest> straightest(Budget budget) {
    return navigator.goesByCost(budget)
        ? Straightest.ofCheapest(costedStates().rules(), navigator, budget)
        : Straightest.ofShortest(states(), navigator, budget);
  }

  /**
   * The search from these starts to the reachable cell that is nearest a target in rows plus
   * columns plus floors; on a tie, to the one with the best route. Targets on walls count too.
   * Empty if no start is open, or there is no target.
   */
  public Optional<GridSearch> closest(Budget budget) {
    if (targets.length == 0 || states().rules().starts().isEmpty()) {
      return Optional.empty();
    }
    NearestPositions nearest =
        new NearestPositions(ManhattanDistances.to(targets, navigator.terrain(), budget), budget);
    if (navigator.goesByCost(budget)) {
      costedStates()
          .distances(budget)
          .forEach((state, _) -> nearest.consider(navigator.positionOf(state)));
    } else {
      states()
          .distances(budget)
          .forEach((state, _) -> nearest.consider(navigator.positionOf(state)));
    }
    List<Cell> route = to(nearest.toArray()).path(budget).orElseThrow().states();
    return Optional.of(to(new int[] {navigator.terrain().base().index(route.getLast())}));
  }

  private GridSearch to(int[] positions) {
    return new GridSearch(navigator, starts, positions, positions);
  }

  /** The waypoints of a route that this search found: see {@link Waypoints#along}. */
  public Waypoints smooth(Route<Cell> route, Budget budget) {
    navigator.requireCellStates("smooth");
    return Waypoints.along(navigator.terrain(), route, Set.of(), budget);
  }

  /** The least that a route can take, whatever walls there are: in moves, or else in cost. */
  BigDecimal lowerBound(boolean byCost) {
    Terrain terrain = navigator.terrain();
    if (goals.length == 0) {
      return BigDecimal.ZERO;
    }
    LowerBound bound =
        byCost
            ? LowerBound.onCost(terrain, goals, /* breaksWalls= */ !navigator.hasCellStates())
            : LowerBound.onMoves(terrain, goals);
    long units = Arrays.stream(starts).mapToLong(bound::at).min().orElse(0);
    return DepthReport.roundedDown(byCost ? terrain.costUnit() : CostUnit.WHOLE, units);
  }

  int[] starts() {
    return starts;
  }

  int[] targets() {
    return targets;
  }

  /**
   * The same search over packed states, which {@link Navigator#cellOf} reads. It is made anew,
   * since the map may have changed.
   */
  Search<Long> states() {
    return navigator.searchBetween(starts, goals);
  }

  CostSearch<Long> costedStates() {
    return navigator.cheapestBetween(starts, goals);
  }
}
