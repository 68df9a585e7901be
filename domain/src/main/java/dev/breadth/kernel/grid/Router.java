package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.memo.Pool;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first route between two sets of positions on one floor, by whichever search heads for
 * its ends best.
 */
public final class Router {
  /**
   * A* takes about as long for one position as a search that spreads evenly does for 32. Where the
   * ends are d moves apart, that one covers 2 * d * d positions or more, so giving up wastes half
   * its time at most.
   */
  private static final int AREA_PER_EXPANSION = 32;

  private static final int EXPANSIONS_PER_MOVE = 8;

  private final Pool<DetourSearch> detours;
  private final Pool<Workspace> workspaces;

  /** Only for a live terrain, which one thread has to itself. */
  private final @Nullable BucketFrontier buckets;

  private Router(Terrain terrain, boolean isLive) {
    this.detours = DetourSearch.poolOf(terrain.base());
    this.workspaces = Workspace.poolOf(terrain);

    this.buckets = isLive && BucketFrontier.suits(terrain) ? new BucketFrontier(terrain) : null;
  }

  /**
   * The router of every terrain that has the same {@link Terrain#base}, for any number of threads.
   */
  public static Router of(Terrain terrain) {
    return new Router(terrain, /* isLive= */ false);
  }

  /**
   * The same for a terrain that changes, and for one thread. It allocates all that grows with the
   * map now.
   */
  public static Router ofLive(Terrain terrain) {
    Router router = new Router(terrain, /* isLive= */ true);
    router.workspaces.use(workspace -> workspace);
    if (DetourSearch.accepts(terrain)) {
      router.detours.use(search -> search);
    }
    return router;
  }

  /** Takes over that a position has opened or closed, or has another cost. */
  public void update(int position) {
    if (buckets != null) {
      buckets.update(position);
    }
  }

  /** As {@link FlowSearch#to}. */
  public IntUnaryOperator flowTo(Terrain terrain, int[] goals, long bound, Budget budget) {
    return goals.length > 0 && buckets != null && buckets.accepts(terrain)
        ? new BucketFlow(terrain, buckets, goals, bound, budget)::next
        : FlowSearch.to(terrain, goals, bound, budget);
  }

  /**
   * The fewest moves on a terrain without costs. Empty if heading for the ends does not pay, so
   * that a search that spreads evenly should take over.
   */
  public Optional<Outcome<Long>> steps(RouteQuery query) {
    if (suitsDetours(query)) {
      Optional<Trail> straight = StraightRoute.of(query);
      long steps =
          straight.isPresent()
              ? straight.get().steps()
              : detours.use(search -> search.steps(query));
      return Optional.of(steps == DetourSearch.NO_ROUTE ? none(query) : Outcome.found(steps));
    }
    return whileItPays(query, (_, steps) -> steps);
  }

  /** As {@link #steps}, for the first shortest route. */
  public Optional<Outcome<Trail>> path(RouteQuery query) {
    return suitsDetours(query)
        ? Optional.of(detourPath(query))
        : whileItPays(query, (search, _) -> search.firstRoute());
  }

  /** The same for a query that {@link #suitsDetours}, on which it never gives up. */
  public Outcome<Trail> detourPath(RouteQuery query) {
    Optional<Trail> straight = StraightRoute.of(query);
    if (straight.isPresent()) {
      return Outcome.found(straight.get());
    }
    return detours.use(search -> {
      int steps = search.steps(query);
      return steps == DetourSearch.NO_ROUTE
          ? none(query)
          : Outcome.found(search.firstRoute(query.terrain(), steps));
    });
  }

  /** Whether it is about two positions, and four moves that only walls can bar. */
  public static boolean suitsDetours(RouteQuery query) {
    return query.isBetweenTwo() && DetourSearch.accepts(query.terrain());
  }

  private <T> Optional<Outcome<T>> whileItPays(
      RouteQuery query, BiFunction<RouteSearch, Long, T> reader) {
    return guided(
        query,
        search -> {
          long moves = search.leastMoves() + 1;
          long steps = search.leastCost(moves * (EXPANSIONS_PER_MOVE + moves / AREA_PER_EXPANSION));
          if (steps == RouteSearch.GAVE_UP) {
            return Optional.empty();
          }
          return Optional.of(
              steps == RouteSearch.NO_ROUTE
                  ? none(query)
                  : Outcome.found(reader.apply(search, steps)));
        });
  }

  private static <T> Outcome<T> none(RouteQuery query) {
    return Outcome.none(NoRoute.after(query.budget()));
  }

  /** Lends {@code work} a search by cost that has not begun. */
  public <R> R guided(RouteQuery query, Function<RouteSearch, R> work) {
    return query.isBetweenTwo() && buckets != null && buckets.accepts(query.terrain())
        ? work.apply(new BucketSearch(query, buckets))
        : general(query, work::apply);
  }

  /** As {@link #guided}, for the search that takes any query and can label all routes. */
  public <R> R general(RouteQuery query, Function<GuidedSearch, R> work) {
    return workspaces.use(workspace -> {
      R result = work.apply(new GuidedSearch(query, workspace));
      workspace.frontier().end();
      return result;
    });
  }
}
