package dev.breadth.grid.index;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Corners;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.hierarchy.Hierarchy;
import dev.breadth.kernel.hierarchy.LazyIndex;
import dev.breadth.kernel.hierarchy.LinkGraph;
import dev.breadth.kernel.tile.TileSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Answers many queries for the least cost on one floor, exactly, and from any number of threads.
 *
 * <p>Cheapest routes bend only at corners ({@link CornerTable}). So a route is either direct, or
 * runs through the {@link Hierarchy} of the corners, from one near its start to one near its
 * target.
 */
public final class PairIndex {
  private static final int CHECK_EVERY = 1024;
  private static final int USUAL_LINKS = 8;

  /**
   * Building takes as long as a {@link TileSearch} of the map so many times, and of so many cells.
   */
  private static final long PRICE_PER_CELL = 6;

  private static final long BASE_PRICE = 1_000_000;

  private final CornerTable corners;
  private final Hierarchy hierarchy;

  /** Throws {@link LimitException} if time or memory runs out. */
  PairIndex(Floor floor, MoveCosts costs, Budget budget) {
    budget.check();
    this.corners = new CornerTable(floor, costs);
    Memory.reserve(2L * Integer.BYTES * corners.count(), Hierarchy.PURPOSE);
    int[] cells = corners.cells();
    this.hierarchy =
        Hierarchy.of(
            link(corners, cells, budget), costs.coordinates(cells, floor.stride()), budget);
  }

  /** The index of the fewest steps, for all who search these positions with these moves. */
  public static Optional<LazyIndex<PairIndex>> ofSteps(Terrain terrain) {
    if (!bendsOnlyAtCorners(terrain.mover())) {
      return Optional.empty();
    }
    boolean hasDiagonals = terrain.mover().moves() == MoveSet.EIGHT;
    return Optional.of(
        shared(
            terrain,
            new MoveCosts(hasDiagonals, 1, hasDiagonals ? 1 : 2),
            BASE_PRICE + PRICE_PER_CELL * terrain.base().indexBound()));
  }

  private static boolean bendsOnlyAtCorners(Mover mover) {
    return !mover.wraps()
        && switch (mover.moves()) {
          case FOUR -> true;
          case EIGHT -> mover.corners() == Corners.NEVER;
          case KNIGHT -> false;
        };
  }

  @SuppressWarnings("unchecked") // Nothing else is kept under this key.
  private static LazyIndex<PairIndex> shared(Terrain terrain, MoveCosts costs, long price) {
    return terrain.derived(
        List.of(PairIndex.class, costs.hasDiagonals(), costs.straight(), costs.diagonal()),
        LazyIndex.class,
        () ->
            new LazyIndex<>(
                price,
                /* statePrice= */ 1,
                budget -> new PairIndex(terrain.positions(), costs, budget)));
  }

  private static LinkGraph link(CornerTable corners, int[] cells, Budget budget) {
    int[] room = new int[cells.length];
    Arrays.fill(room, USUAL_LINKS);
    LinkGraph graph = new LinkGraph(room, /* isSymmetric= */ true);
    for (int corner = 0; corner < cells.length; corner++) {
      if (corner % CHECK_EVERY == 0) {
        budget.check();
      }
      int from = corner;
      corners.scanOnward(
          cells[from],
          (to, cost) -> {
            graph.append(from, to, cost, cost);
            graph.append(to, from, cost, cost);
          });
    }
    return graph;
  }

  /** The least cost between two open cells, given by their indexes, or {@link Hierarchy#FAR}. */
  public long leastCost(int from, int to, Budget budget) {
    long direct = corners.directCost(from, to);
    if (direct < Hierarchy.FAR) {
      budget.check();
      return direct;
    }
    return hierarchy.ask(
        query -> {
          corners.scanAround(from, query::addStart);
          corners.scanAround(to, query::addTarget);
          return query.leastCost(budget);
        });
  }
}
