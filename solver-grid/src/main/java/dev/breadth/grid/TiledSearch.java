package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.grid.index.PairIndex;
import dev.breadth.kernel.grid.Router;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.LazyIndex;
import dev.breadth.kernel.route.ShortestPathDag;
import dev.breadth.kernel.tile.DepthField;
import dev.breadth.kernel.tile.TileSearch;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers for plain four, six and eight moves with {@link TileSearch}, which knows depths but no
 * order of visits.
 */
final class TiledSearch extends TerrainSearch {
  private final Ends ends;
  private final Optional<LazyIndex<PairIndex>> index;

  TiledSearch(
      WalkingRules rules, Terrain terrain, Router router, Optional<LazyIndex<PairIndex>> index) {
    super(rules, terrain, router);
    this.ends = rules.ends;
    this.index = index;
  }

  @Override
  public Outcome<Long> steps(Budget budget) {
    return index.isPresent() && ends.isOnePair()
        ? index
            .get()
            .answer(
                budget,
                built ->
                    Hierarchy.asSteps(
                        built.leastCost(ends.starts()[0], ends.targets()[0], budget), budget),
                () -> super.steps(budget))
        : super.steps(budget);
  }

  @Override
  Outcome<Long> stepsBySpreading(Budget budget) {
    return TileSearch.of(terrain).steps(ends.starts(), ends.targets(), budget);
  }

  @Override
  Outcome<Route<Long>> pathBySpreading(Budget budget) {
    return along(budget, dag -> dag.firstRoute(budget));
  }

  @Override
  public Outcome<Routes<Long>> paths(int limit, Budget budget) {
    return along(budget, dag -> dag.firstRoutes(limit, budget));
  }

  @Override
  public Outcome<RouteCount> count(Budget budget) {
    return along(budget, dag -> dag.countRoutes(budget));
  }

  @Override
  public List<Long> layers(Budget budget) {
    return TileSearch.of(terrain).layers(ends.starts(), budget);
  }

  @Override
  public DepthField distances(Budget budget) {
    return TileSearch.of(terrain).distances(ends.starts(), budget);
  }

  /** Finds the shortest routes, and lends them to {@code reader}. */
  <T> Outcome<T> along(Budget budget, Function<ShortestPathDag, T> reader) {
    return Outcome.unless(
        ends.obstacle(),
        budget,
        () ->
            TileSearch.of(terrain)
                .alongShortestRoutes(ends.starts(), ends.targets(), budget, reader));
  }
}
