package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * Of the shortest routes, those with the fewest turns. A turn is a move unlike the one before it.
 *
 * <p>The states within reach are {@code nodes}: by depth, and ascending within a depth, which
 * begins at {@code bounds[depth]}. Working back from the targets gives each node the fewest {@code
 * turns} on from it, and the {@code bestMoves} that achieve those. Arriving by any other move costs
 * one more. A node of this DAG is a node and the move that led to it.
 */
final class FewestTurns implements ShortestPathDag {
  private static final int DEAD_END = Integer.MAX_VALUE;
  private static final int MOVE_BITS = 4;
  private static final int NO_MOVE = (1 << MOVE_BITS) - 1;
  static final int NODES_PER_CHECK = 1 << 12;

  private final PackedRules rules;

  /** Those met so far. A grid has 11 at most. */
  private final List<String> labels = new ArrayList<>();

  private final int steps;
  private final int[] bounds;
  private final long[] nodes;
  private final int[] turns;
  private final short[] bestMoves;

  /**
   * {@code reach} gives each state with its depth: at least those on shortest routes, and none
   * deeper than {@code steps}.
   */
  FewestTurns(PackedRules rules, int steps, Consumer<ObjIntConsumer<Long>> reach, Budget budget) {
    this.rules = rules;

    this.steps = steps;
    this.bounds = new int[steps + 2];
    reach.accept((_, depth) -> bounds[depth + 1]++);
    Arrays.parallelPrefix(bounds, Integer::sum);
    int count = bounds[steps + 1];
    Memory.reserve((long) count * (Long.BYTES + Integer.BYTES + Short.BYTES), "--straightest");
    this.nodes = new long[count];
    this.turns = new int[count];
    this.bestMoves = new short[count];
    int[] filled = bounds.clone();
    reach.accept((state, depth) -> nodes[filled[depth]++] = state);
    for (int depth = steps; depth >= 0; depth--) {
      rateLayer(depth, budget);
    }
  }

  private void rateLayer(int depth, Budget budget) {
    Arrays.sort(nodes, bounds[depth], bounds[depth + 1]);
    for (int node = bounds[depth]; node < bounds[depth + 1]; node++) {
      rate(node, depth);
      if (node % NODES_PER_CHECK == 0) {
        budget.check();
      }
    }
  }

  private void rate(int node, int depth) {
    turns[node] = DEAD_END;
    if (depth < steps) {
      forEachMove(node, depth, (move, next) -> consider(node, move, turnsAfter(move, next)));
    } else if (rules.isPackedGoal(nodes[node])) {
      turns[node] = 0;
      bestMoves[node] = -1;
    }
  }

  private void consider(int node, int move, int turnsOn) {
    if (turnsOn < turns[node]) {
      turns[node] = turnsOn;
      bestMoves[node] = 0;
    }
    if (turnsOn == turns[node]) {
      bestMoves[node] |= (short) (1 << move);
    }
  }

  private int turnsAfter(int move, int node) {
    return turns[node] + (move == NO_MOVE || (bestMoves[node] & (1 << move)) != 0 ? 0 : 1);
  }

  private interface Onward {
    void accept(int move, int next);
  }

  /** The moves that stay on a shortest route. */
  private void forEachMove(int node, int depth, Onward onward) {
    rules.packedMoves(
        nodes[node],
        (label, to) -> {
          int next = find(to, depth + 1);
          if (next >= 0 && turns[next] != DEAD_END) {
            if (!labels.contains(label)) {
              labels.add(label);
            }
            onward.accept(labels.indexOf(label), next);
          }
        });
  }

  private int find(long state, int depth) {
    return Arrays.binarySearch(nodes, bounds[depth], bounds[depth + 1], state);
  }

  /** The turns of each of these routes. */
  int turns() {
    return Arrays.stream(turns, 0, bounds[1]).min().orElseThrow();
  }

  @Override
  public int steps() {
    return steps;
  }

  @Override
  public List<Long> starts() {
    int fewest = turns();
    return rules.starts().stream()
        .map(start -> find(start, 0))
        .filter(node -> node >= 0 && turns[node] == fewest)
        .map(node -> stateOf(node, NO_MOVE))
        .toList();
  }

  @Override
  public void moves(long from, int depth, PackedMoves moves) {
    int node = nodeOf(from);
    int last = (int) from & ((1 << MOVE_BITS) - 1);

    forEachMove(
        node,
        depth,
        (move, next) -> {
          int turn = last == NO_MOVE || last == move ? 0 : 1;
          if (turn + turnsAfter(move, next) == turnsAfter(last, node)) {
            moves.add(labels.get(move), stateOf(next, move));
          }
        });
  }

  private static long stateOf(int node, int move) {
    return ((long) node << MOVE_BITS) | move;
  }

  private static int nodeOf(long state) {
    return (int) (state >>> MOVE_BITS);
  }

  /** The state of the original rules. */
  long original(long state) {
    return nodes[nodeOf(state)];
  }
}
