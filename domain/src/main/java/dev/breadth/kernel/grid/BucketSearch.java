package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;

/**
 * Finds the route between two positions as {@link GuidedSearch} does, on a {@link BucketFrontier}.
 * Its labels count moves as well as costs, so one walk forwards finds the first of the cheapest
 * routes that have the fewest moves.
 */
final class BucketSearch implements RouteSearch {
  private static final int POSITIONS_PER_PAYMENT = 1 << 12;
  private static final int LOST = -1;

  private final RouteQuery query;
  private final Terrain terrain;
  private final BucketFrontier frontier;
  private final int start;
  private final int startY;
  private final int startX;
  private final int targetY;
  private final int targetX;
  private final int leastMoves;
  private final long leastPrice;

  /** The label of the best route, and that route as far as it has been walked. */
  private long best;

  private int[] positions = {};
  private int[] numbers = {};
  private int walked = LOST;

  BucketSearch(RouteQuery query, BucketFrontier frontier) {
    this.query = query;
    this.terrain = query.terrain();
    this.frontier = frontier;
    this.start = query.starts()[0];
    Floor floor = terrain.base();
    Lattice lattice = frontier.lattice();
    int target = query.targets()[0];
    this.startY = lattice.y(floor.row(start), floor.column(start));
    this.startX = lattice.x(floor.row(start), floor.column(start));
    this.targetY = lattice.y(floor.row(target), floor.column(target));
    this.targetX = lattice.x(floor.row(target), floor.column(target));
    this.leastMoves = lattice.moves(Math.abs(startY - targetY), Math.abs(startX - targetX));
    this.leastPrice = terrain.leastCost(/* isDiagonal= */ false);
  }

  @Override
  public long leastMoves() {
    return leastMoves;
  }

  @Override
  public long leastCost(long mostExpansions) {
    // No cost comes near this, and the label of an unreached position lies above it.
    long bound = Math.min(query.bound(), 1L << Integer.SIZE);
    frontier.begin(query.targets(), start);
    best = leastMoves == 0 ? 0 : frontier.estimate(query.targets()[0], leastMoves);
    walked = walkOnTrust(leastMoves);
    query.budget().spend(leastMoves + 1L);
    if (walked == LOST && !searchBack(bound, mostExpansions)) {
      return GAVE_UP;
    }
    return best >>> BucketFrontier.COST_SHIFT <= bound
        ? best >>> BucketFrontier.COST_SHIFT
        : NO_ROUTE;
  }

  /** Sets {@link #best}; false if it gave up. */
  private boolean searchBack(long bound, long mostExpansions) {
    frontier.begin(query.targets(), start);
    best = labelOf(start);
    long expanded = 0;
    while (frontier.hasNext()
        && frontier.leastEstimatedCost() <= Math.min(bound, best >>> BucketFrontier.COST_SHIFT)) {
      int position = frontier.take();
      // At the best cost so far, only a route of fewer moves is worth the search.
      if (frontier.leastEstimatedCost() < best >>> BucketFrontier.COST_SHIFT
          || labelOf(position) + frontier.estimate(position, frontier.movesToGoal(position))
              < best) {
        frontier.expand(position);
        best = labelOf(start);
        if (++expanded % POSITIONS_PER_PAYMENT == 0) {
          query.budget().spend(POSITIONS_PER_PAYMENT);
        }
        if ((expanded == Enclosure.WORTH_CHECKING || expanded > mostExpansions)
            && Enclosure.holdsStarts(query)) {
          break;
        }
        if (expanded > mostExpansions) {
          return false;
        }
      }
    }
    query.budget().spend(expanded % POSITIONS_PER_PAYMENT);
    return true;
  }

  /** Its cost and moves, without the first move. */
  private long labelOf(int position) {
    return frontier.label(position) & ~BucketFrontier.EXIT_MASK;
  }

  @Override
  public Trail firstRoute() {
    for (int step = walked == LOST ? walkOnTrust(Long.MAX_VALUE) : walked;
        step < numbers.length;
        step++) {
      numbers[step] = (int) (frontier.label(positions[step]) & BucketFrontier.EXIT_MASK);
      positions[step + 1] = positions[step] + terrain.offsets(positions[step])[numbers[step]];
    }
    return new Trail(terrain, positions, numbers);
  }

  /**
   * Walks depth first for as long as the route keeps to the estimate, where the search may have
   * left no labels. From where it stops, they are exact. Says how many moves it made, or {@link
   * #LOST}.
   */
  private int walkOnTrust(long mostDeadEnds) {
    int steps = (int) (best >>> BucketFrontier.EXIT_BITS) & ((1 << BucketFrontier.MOVE_BITS) - 1);
    if (positions.length != steps + 1) {
      positions = new int[steps + 1];
      numbers = new int[steps];
    }
    positions[0] = start;
    long spent = 0;
    int step = 0;
    for (long deadEnds = 0; step < steps; ) {
      int from = positions[step];
      int[] offsets = terrain.offsets(from);
      int trusted =
          step == 0 || frontier.priceOf(from) == leastPrice ? trustedMoves(from, steps - step) : 0;
      long label = frontier.label(from);
      int known =
          (label & ~BucketFrontier.EXIT_MASK) == best - spent
              ? 1 << (label & BucketFrontier.EXIT_MASK)
              : 0;
      int onward = trusted | known;
      while (onward != 0
          && frontier.isDeadEnd(from + offsets[Integer.numberOfTrailingZeros(onward)])) {
        onward &= onward - 1;
      }
      if (onward != 0) {
        int number = Integer.numberOfTrailingZeros(onward);
        if ((trusted & (1 << number)) == 0) {
          return step;
        }
        numbers[step] = number;
        positions[++step] = from + offsets[number];
        spent += moveTo(positions[step]);
      } else if (step == 0 || deadEnds == mostDeadEnds) {
        return LOST;
      } else {
        frontier.markDeadEnd(from);
        spent -= moveTo(from);
        step--;
        if (++deadEnds % POSITIONS_PER_PAYMENT == 0) {
          query.budget().check();
        }
      }
    }
    return step;
  }

  /** A bit for each legal move that keeps to the estimate, and may lead to the target in time. */
  private int trustedMoves(int from, int movesLeft) {
    Lattice lattice = frontier.lattice();
    int row = terrain.base().row(from);
    int column = from - terrain.base().index(row, 0);
    int y = lattice.y(row, column);
    int x = lattice.x(row, column);
    Bearings bearings = frontier.bearings(row, column);
    int spare = movesLeft - lattice.moves(Math.abs(y - targetY), Math.abs(x - targetX));
    int inTime =
        spare == 0
            ? bearings.nearer(y - targetY, x - targetX)
            : spare == 1 ? ~bearings.further(y - targetY, x - targetX) : -1;
    return terrain.legalMoves(from) & bearings.further(y - startY, x - startX) & inTime;
  }

  /** What a move adds to a label. */
  private long moveTo(int position) {
    return (long) frontier.priceOf(position) << BucketFrontier.COST_SHIFT | BucketFrontier.ONE_MOVE;
  }
}
