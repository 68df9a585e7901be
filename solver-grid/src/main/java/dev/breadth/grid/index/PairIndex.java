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

  // Building takes as long as a search does for so many positions: while its code is compiled,
  // for each word of the map's bits, and for each corner of a wall.
  private static final long BASE_PRICE = 20_000;
  private static final long PRICE_PER_WORD = 2;
  private static final long PRICE_PER_CORNER = 6;

  /** How many positions a search without costs reaches while one with costs reaches one. */
  private static final long SPEED_WITHOUT_COSTS = 4;

  private static final int SAMPLED_WORDS = 256;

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

  /**
   * The one index for all who search these positions with these moves and costs, if one suits them.
   */
  @SuppressWarnings("unchecked") // Nothing else is kept under this key.
  public static Optional<LazyIndex<PairIndex>> of(Terrain terrain) {
    if (!terrain.isFlat() || !terrain.hasEqualCellCosts() || !bendsOnlyAtCorners(terrain.mover())) {
      return Optional.empty();
    }
    boolean hasDiagonals = terrain.mover().moves() == MoveSet.EIGHT;
    long straight = terrain.leastCost(/* isDiagonal= */ false);
    long diagonal = hasDiagonals ? terrain.leastCost(/* isDiagonal= */ true) : 2 * straight;
    boolean sumsFit =
        Math.max(straight, diagonal) < terrain.costUnit().most() / terrain.base().indexBound();
    if (!sumsFit || diagonal < straight || diagonal > 2 * straight) {
      return Optional.empty();
    }
    return Optional.of(
        terrain.derived(
            List.of(PairIndex.class, hasDiagonals, straight, diagonal),
            LazyIndex.class,
            () ->
                new LazyIndex<>(
                    price(terrain),
                    /* statePrice= */ 0,
                    budget ->
                        new PairIndex(
                            terrain.positions(),
                            new MoveCosts(hasDiagonals, straight, diagonal),
                            budget))));
  }

  /**
   * A sample of the map tells its corners: the blocks of 2 by 2 cells that hold one or three walls.
   */
  private static long price(Terrain terrain) {
    long[] bits = terrain.base().bits();
    int rowWords = terrain.base().stride() / Long.SIZE;
    int step = bits.length / SAMPLED_WORDS | 1;
    long corners = 0;
    for (int word = rowWords; word < bits.length; word += step) {
      long changes = bits[word] ^ bits[word - rowWords];
      corners += (long) step * Long.bitCount((changes ^ changes << 1) & ~1L);
    }
    return (BASE_PRICE + PRICE_PER_WORD * bits.length + PRICE_PER_CORNER * corners)
        * (terrain.hasCosts() ? 1 : SPEED_WITHOUT_COSTS);
  }

  private static boolean bendsOnlyAtCorners(Mover mover) {
    return !mover.wraps()
        && switch (mover.moves()) {
          case FOUR -> true;
          case EIGHT -> mover.corners() == Corners.NEVER;
          case KNIGHT, HEX_ODD_R, HEX_EVEN_R, HEX_ODD_Q, HEX_EVEN_Q -> false;
        };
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
    return hierarchy.ask(query -> {
      corners.scanAround(from, query::addStart);
      corners.scanAround(to, query::addTarget);
      return query.leastCost(budget);
    });
  }
}
