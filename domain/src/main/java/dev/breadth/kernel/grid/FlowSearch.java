package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.cost.CostLabels;
import java.util.function.IntUnaryOperator;

/**
 * Finds each position's first cheapest route to the nearest goal, by Dijkstra's search backwards
 * from the goals.
 *
 * <p>Beside its cost, a position has a label in {@code exits}: the fewest moves at that cost, above
 * {@code radixBits} bits with the number of its first move. So the least such label follows the tie
 * order.
 */
final class FlowSearch {
  private final Terrain terrain;
  private final Terrain backwards;
  private final CostFrontier frontier;
  private final PagedLabels exits;
  private final int radixBits;
  private final long bound;

  private FlowSearch(Terrain terrain, long bound, Workspace workspace) {
    this.bound = bound;
    this.terrain = terrain;
    this.backwards = terrain.reversed();
    this.frontier = workspace.frontier();
    this.exits = workspace.exits();
    this.radixBits = Integer.SIZE - Integer.numberOfLeadingZeros(terrain.moveCount());
  }

  /**
   * For each position within {@code bound} units of a goal the next one, or {@link
   * Terrain#NOWHERE}. Later changes of the terrain do not affect it. A closed position has a way
   * out too, as for a unit that is in the way of others but not in its own.
   *
   * @param goals positions where the mover can stand
   */
  static IntUnaryOperator to(Terrain terrain, int[] goals, long bound, Budget budget) {
    return Workspace.poolOf(terrain)
        .use(workspace -> {
          FlowSearch search = new FlowSearch(terrain, bound, workspace);
          search.run(goals, budget);
          IntUnaryOperator next = search.nextPositions();
          search.frontier.end();
          search.exits.clear();
          return next;
        });
  }

  private void run(int[] goals, Budget budget) {
    frontier.begin(backwards, goals, null, bound, budget);
    for (int goal : goals) {
      exits.set(goal, 0);
    }
    CostFrontier.Listener listener = this::offerExit;
    while (!frontier.heap.isEmpty()) {
      frontier.expandLeast(listener);
    }
    frontier.requireExact();
  }

  private void offerExit(int nearer, int number, int position, boolean isCheaper) {
    long exit = (movesFrom(nearer) + 1) << radixBits | backwards.opposite(nearer, number, position);
    if (isCheaper) {
      exits.set(position, exit);
    } else if (exit < exits.get(position)) {
      // After a free move, the position may have been expanded with too many moves.
      if (exit >>> radixBits < movesFrom(position) && costOf(position) == costOf(nearer)) {
        frontier.requeue(position);
      }
      exits.set(position, exit);
    }
  }

  /** The least cost from a position in units, or {@link CostLabels#UNREACHED}. */
  private long costOf(int position) {
    return frontier.labels.get(position);
  }

  /** The fewest moves at that cost, from a position that was reached. */
  private long movesFrom(int position) {
    return exits.get(position) >>> radixBits;
  }

  private IntUnaryOperator nextPositions() {
    for (int position : terrain.closed()) {
      if (terrain.base().isOpen(position)) {
        findWayOut(position);
      }
    }
    return following(exits.snapshot(), terrain, radixBits);
  }

  private void findWayOut(int position) {
    long least = PagedLabels.UNREACHED;
    for (int number = 0; number < terrain.moveCount(position); number++) {
      int to = terrain.step(position, number);
      if (to != Terrain.NOWHERE && costOf(to) != PagedLabels.UNREACHED) {
        long cost = costOf(to) + terrain.cost(position, number, to);
        long exit = (movesFrom(to) + 1) << radixBits | number;
        if (cost <= bound && (cost < least || (cost == least && exit < exits.get(position)))) {
          least = cost;
          exits.set(position, exit);
        }
      }
    }
  }

  private static IntUnaryOperator following(PagedLabels exits, Terrain terrain, int radixBits) {
    return position -> {
      long exit = exits.find(position);
      return exit == 0 || exit == PagedLabels.UNREACHED
          ? Terrain.NOWHERE
          : terrain.landing(position, (int) exit & ((1 << radixBits) - 1));
    };
  }
}
