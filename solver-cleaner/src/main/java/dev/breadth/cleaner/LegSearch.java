package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** The searches between the places of a walk, by flood fill. They accept any mover and map. */
record LegSearch(Terrain terrain, Budget budget) {
  record Nearest(int position, int distance) {}

  /** The fewest moves to each target, or {@link LegDistances#CUT_OFF}. It stops at the last one. */
  int[] stepsToEach(int source, int[] targets) {
    int[] steps = new int[targets.length];
    Arrays.fill(steps, LegDistances.CUT_OFF);
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(source);
          int missing = targets.length;
          do {
            for (int at = 0; at < targets.length; at++) {
              boolean isNew = steps[at] == LegDistances.CUT_OFF && flood.hasReached(targets[at]);
              if (isNew && terrain.canStand(targets[at])) {
                steps[at] = flood.depth();
                missing--;
              }
            }
          } while (missing > 0 && flood.advance());
          return steps;
        });
  }

  /** The nearest target, the lowest on a tie. One at least must be within reach. */
  Nearest nearest(int source, IntPredicate isTarget) {
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(source);
          do {
            OptionalInt found = Arrays.stream(flood.front()).filter(isTarget).min();
            if (found.isPresent()) {
              return new Nearest(found.getAsInt(), flood.depth());
            }
          } while (flood.advance());
          throw new IllegalArgumentException("no target is within reach");
        });
  }

  /** The first shortest route in tie order, as positions. There must be one. */
  Route<Long> firstRoute(int from, int to) {
    return alongRoutes(from, to, position -> false, dag -> dag.firstRoute(budget));
  }

  /** How many of the shortest routes step on no barred position between their ends. */
  BigInteger countRoutes(int from, int to, IntPredicate isBarred) {
    IntPredicate isBarredInside = next -> next != to && isBarred.test(next);
    return alongRoutes(from, to, isBarredInside, dag -> dag.countRoutes(budget).count());
  }

  private <R> R alongRoutes(
      int from, int to, IntPredicate isBarred, Function<ShortestPathDag, R> reader) {
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(to);
          while (!flood.hasReached(from) && flood.advance()) {}
          return reader.apply(new LegDag(terrain, flood, from, flood.depth(), isBarred));
        });
  }

  /**
   * The moves that lead one layer nearer to where a flood fill began. It undoes the fill's layers
   * as it goes, so the depths must be asked for once, in ascending order.
   */
  private record LegDag(
      Terrain terrain, FloodFill flood, int start, int steps, IntPredicate isBarred)
      implements ShortestPathDag {
    @Override
    public List<Long> starts() {
      return List.of((long) start);
    }

    @Override
    public void moves(long from, int depth, PackedMoves moves) {
      while (flood.depth() >= steps - depth) {
        flood.retreat();
      }
      for (int move = 0; move < terrain.moveCount(); move++) {
        int next = terrain.step((int) from, move);
        if (flood.hasReached(next) && !isBarred.test(next)) {
          moves.add(terrain.move(move).label(), next);
        }
      }
    }
  }
}
