package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.kernel.memo.Pool;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Finds the first route between two sets of positions on one floor, by whichever search heads for
 * its ends best. Any number of threads may use it at once.
 */
public final class Router {
  /**
   * A* takes about as long for one position as a search that spreads evenly does for 32. Where the
   * ends are d moves apart, that one covers 2 * d * d positions or more.
   */
  private static final int AREA_PER_EXPANSION = 8;

  private static final int EXPANSIONS_PER_MOVE = 16;

  private final Pool<DetourSearch> detours;
  private final Pool<Workspace> workspaces;

  /** It serves every terrain that has the same {@link Terrain#base}. */
  public Router(Terrain terrain) {
    this.detours = DetourSearch.poolOf(terrain.base());
    this.workspaces = Workspace.poolOf(terrain);
  }

  /** Allocates now what the first searches would. */
  public void prepare(Terrain terrain) {
    workspaces.use(workspace -> workspace);
    if (DetourSearch.accepts(terrain)) {
      detours.use(search -> search);
    }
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
    return whileItPays(query, (search, steps) -> steps);
  }

  /** As {@link #steps}, for the first shortest route. */
  public Optional<Outcome<Trail>> path(RouteQuery query) {
    if (suitsDetours(query)) {
      Optional<Trail> straight = StraightRoute.of(query);
      return Optional.of(
          straight.isPresent()
              ? Outcome.found(straight.get())
              : detours.use(
                  search -> {
                    int steps = search.steps(query);
                    return steps == DetourSearch.NO_ROUTE
                        ? none(query)
                        : Outcome.found(search.firstRoute(steps));
                  }));
    }
    return whileItPays(query, (search, steps) -> search.firstRoute());
  }

  private static boolean suitsDetours(RouteQuery query) {
    return query.starts().length == 1
        && query.targets().length == 1
        && DetourSearch.accepts(query.terrain());
  }

  private <T> Optional<Outcome<T>> whileItPays(
      RouteQuery query, BiFunction<GuidedSearch, Long, T> reader) {
    return guided(
        query,
        search -> {
          long moves = search.leastMoves() + 1;
          long steps = search.leastCost(moves * (EXPANSIONS_PER_MOVE + moves / AREA_PER_EXPANSION));
          if (steps == GuidedSearch.GAVE_UP) {
            return Optional.empty();
          }
          return Optional.of(
              steps == GuidedSearch.NO_ROUTE
                  ? none(query)
                  : Outcome.found(reader.apply(search, steps)));
        });
  }

  private static <T> Outcome<T> none(RouteQuery query) {
    return Outcome.none(NoRoute.after(query.budget()));
  }

  /** Lends {@code work} a search by cost that has not begun. */
  public <R> R guided(RouteQuery query, Function<GuidedSearch, R> work) {
    return workspaces.use(
        workspace -> {
          R result = work.apply(new GuidedSearch(query, workspace));
          workspace.frontier().end();
          return result;
        });
  }
}
