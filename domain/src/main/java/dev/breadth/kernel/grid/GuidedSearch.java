package dev.breadth.kernel.grid;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds cheapest routes on any {@link Terrain} by heading for their ends, and still follows the tie
 * order.
 *
 * <p>It first tries to walk straight there, at the cost of the {@link LowerBound}. If that fails,
 * A* searches back from the targets until it reaches a start. That leaves exact labels on most
 * positions of the cheapest routes. It may lack those that lie as near the starts as the lower
 * bound allows, since on open ground they are very many, and A* follows just one way through them.
 * So the walk forwards takes a position on trust if it got there at just that cost, and backs out
 * of it if it leads nowhere.
 */
public final class GuidedSearch implements RouteSearch {

  /** The straight walk may visit so many positions for each move that it has to make. */
  private static final int VISITS_PER_MOVE = 4;

  private final RouteQuery query;
  private final Terrain terrain;
  private final CostFrontier frontier;
  private final RouteWalker walker;
  private final LowerBound toTargets;
  private final long leastMoves;
  private @Nullable LowerBound fromStarts;
  private long best = NO_ROUTE;

  GuidedSearch(RouteQuery query, Workspace workspace) {
    this.query = query;
    this.terrain = query.terrain();
    this.frontier = workspace.frontier();
    this.walker = workspace.walker();
    this.toTargets = LowerBound.onCost(terrain, query.targets());
    this.leastMoves =
        atStarts(terrain.hasCosts() ? LowerBound.onMoves(terrain, query.targets()) : toTargets);
  }

  private long atStarts(LowerBound bound) {
    long least = Long.MAX_VALUE;
    for (int start : query.starts()) {
      least = Math.min(least, bound.at(start));
    }
    return least;
  }

  @Override
  public long leastMoves() {
    return leastMoves;
  }

  @Override
  public long leastCost(long mostExpansions) {
    long direct = atStarts(toTargets);
    if (direct > query.bound()) {
      return NO_ROUTE;
    }
    boolean isDirect =
        walker.depthFirst(query, direct, this::isDirect, VISITS_PER_MOVE * (leastMoves + 1));
    query.budget().spend(walker.size());
    best = isDirect ? direct : searchBack(mostExpansions);
    return best;
  }

  private boolean isDirect(int position, long rest) {
    return rest == toTargets.at(position);
  }

  private long searchBack(long mostExpansions) {
    int[] starts = query.starts().clone();
    Arrays.sort(starts);
    fromStarts = LowerBound.onCost(terrain, starts);
    frontier.begin(terrain.reversed(), query.targets(), fromStarts, query.bound(), query.budget());
    while (!frontier.heap.isEmpty()) {
      long key = frontier.heap.leastKey();
      int position = frontier.take();
      if (position != Terrain.NOWHERE) {
        frontier.expand(position, null);
        if (frontier.labels.get(position) == key && Arrays.binarySearch(starts, position) >= 0) {
          return key;
        }
        if (frontier.expanded() > mostExpansions) {
          return Enclosure.holdsStarts(query) ? NO_ROUTE : GAVE_UP;
        }
        if (frontier.expanded() == Enclosure.WORTH_CHECKING && Enclosure.holdsStarts(query)) {
          return NO_ROUTE;
        }
      }
    }
    frontier.requireExact();
    return NO_ROUTE;
  }

  @Override
  public Trail firstRoute() {
    // A straight walk that succeeded has left its route behind.
    RouteWalker.Guide guide = fromStarts == null ? this::isDirect : this::mayBeOnRoute;
    if (fromStarts != null) {
      walker.depthFirst(query, best, guide, Long.MAX_VALUE);
    }
    Trail first = walker.trail(terrain);
    if (terrain.hasUniformCosts() || first.steps() == leastMoves) {
      return first;
    }
    walker.breadthFirst(query, best, guide);
    return walker.trail(terrain);
  }

  private boolean mayBeOnRoute(int position, long rest) {
    return frontier.labels.get(position) == rest
        || (rest + requireNonNull(fromStarts).at(position) == best
            && rest >= toTargets.at(position));
  }

  /**
   * Searches until every position of every cheapest route has its label. Ask this in place of
   * {@link #leastCost}, whose result it gives.
   */
  public long labelAllRoutes() {
    best = searchBack(Long.MAX_VALUE);
    while (!frontier.heap.isEmpty() && frontier.heap.leastKey() <= best) {
      int position = frontier.take();
      if (position != Terrain.NOWHERE) {
        frontier.expand(position, null);
      }
    }
    return best;
  }

  /** After that: the cost of reaching a position on a cheapest route. Others get any number. */
  public long costFromStart(int position) {
    long rest = frontier.labels.get(position);
    return rest > best ? PagedLabels.UNREACHED : best - rest;
  }
}
