package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;
import java.util.Objects;

/**
 * Follows cheapest routes forwards from the starts, trying moves in tie order and visiting no
 * position twice. It is scratch space for one thread.
 *
 * <p>Visit {@code i} is at {@code positions[i]}, with {@code rests[i]} of the least cost still to
 * spend. It came from visit {@code parents[i]} by the move {@code moves[i]}.
 */
final class RouteWalker {
  private static final int NONE = -1;
  private static final int VISITS_PER_CHECK = 1 << 12;

  /** Knows where cheapest routes run. */
  interface Guide {
    /**
     * Whether a cheapest route may be at this position with so much left to spend. For each
     * position, it accepts one such amount at most.
     */
    boolean accepts(int position, long rest);
  }

  private final long[] visited;
  private int[] positions = new int[64];
  private int[] parents = new int[64];
  private int[] moves = new int[64];
  private long[] rests = new long[64];
  private int size;
  private int arrival;

  RouteWalker(int positionBound) {
    Memory.reserve(positionBound / Byte.SIZE, "the search");
    this.visited = new long[positionBound / Long.SIZE];
  }

  /**
   * Finds the first cheapest route in the order of starts and moves, however many moves it has. It
   * visits little else where the way is open.
   *
   * @return false if there is none, or none within {@code mostVisits}
   */
  boolean depthFirst(RouteQuery query, long cost, Guide guide, long mostVisits) {
    clear();
    for (int start : query.starts()) {
      int at = visit(start, cost, NONE, 0, guide, query.budget()) ? size - 1 : NONE;
      for (int number = 0; at != NONE && size <= mostVisits; ) {
        if (hasArrived(at, query)) {
          return true;
        }
        if (number == query.terrain().moveCount(positions[at])) {
          number = moves[at] + 1;
          at = parents[at];
        } else if (tryMove(at, number++, query, guide)) {
          number = 0;
          at = size - 1;
        }
      }
    }
    return false;
  }

  /** Finds the first of the cheapest routes that have the fewest moves. There must be one. */
  void breadthFirst(RouteQuery query, long cost, Guide guide) {
    clear();
    for (int start : query.starts()) {
      visit(start, cost, NONE, 0, guide, query.budget());
    }
    for (int at = 0; !hasArrived(Objects.checkIndex(at, size), query); at++) {
      for (int number = 0; number < query.terrain().moveCount(positions[at]); number++) {
        tryMove(at, number, query, guide);
      }
    }
  }

  private boolean hasArrived(int at, RouteQuery query) {
    arrival = at;
    return rests[at] == 0 && Arrays.binarySearch(query.targets(), positions[at]) >= 0;
  }

  private boolean tryMove(int at, int number, RouteQuery query, Guide guide) {
    Terrain terrain = query.terrain();
    int to = terrain.step(positions[at], number);
    return to != Terrain.NOWHERE
        && visit(
            to,
            rests[at] - terrain.cost(positions[at], number, to),
            at,
            number,
            guide,
            query.budget());
  }

  private boolean visit(int position, long rest, int parent, int move, Guide guide, Budget budget) {
    if (!guide.accepts(position, rest) || (visited[position >>> 6] & (1L << position)) != 0) {
      return false;
    }
    if (size == positions.length) {
      grow();
    }
    visited[position >>> 6] |= 1L << position;
    positions[size] = position;
    parents[size] = parent;
    moves[size] = move;
    rests[size] = rest;
    if (++size % VISITS_PER_CHECK == 0) {
      budget.check();
    }
    return true;
  }

  private void grow() {
    int length = StateTables.doubled(size, 3 * Integer.BYTES + Long.BYTES);
    positions = Arrays.copyOf(positions, length);
    parents = Arrays.copyOf(parents, length);
    moves = Arrays.copyOf(moves, length);
    rests = Arrays.copyOf(rests, length);
  }

  private void clear() {
    for (; size > 0; size--) {
      visited[positions[size - 1] >>> 6] = 0;
    }
  }

  /** The number of visits in the last walk. */
  int size() {
    return size;
  }

  /** The route that the last walk found. */
  Trail trail(Terrain terrain) {
    int steps = 0;
    for (int at = arrival; parents[at] != NONE; at = parents[at]) {
      steps++;
    }
    int[] passed = new int[steps + 1];
    int[] numbers = new int[steps];
    for (int at = arrival; at != NONE; at = parents[at], steps--) {
      passed[steps] = positions[at];
      if (steps > 0) {
        numbers[steps - 1] = moves[at];
      }
    }
    return new Trail(terrain, passed, numbers);
  }
}
