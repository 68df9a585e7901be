package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** The searches between two places of a walk. They work for any mover on any map. */
record LegSearch(Terrain terrain, Budget budget) {
  /** A position that a search found. */
  record Sighting(int position, int distance) {}

  /** The fewest moves to each target, or {@link Ruler#CUT_OFF}. It stops at the last one. */
  int[] stepsToEach(int source, int[] targets) {
    int[] steps = new int[targets.length];
    Arrays.fill(steps, Ruler.CUT_OFF);
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(source);
          for (int missing = targets.length; ; ) {
            missing -= noteArrivals(flood, targets, steps);
            if (missing == 0 || !flood.advance()) {
              return steps;
            }
          }
        });
  }

  private int noteArrivals(FloodFill flood, int[] targets, int[] steps) {
    int arrivals = 0;
    for (int at = 0; at < targets.length; at++) {
      if (steps[at] == Ruler.CUT_OFF
          && flood.hasReached(targets[at])
          && terrain.canStand(targets[at])) {
        steps[at] = flood.depth();
        arrivals++;
      }
    }
    return arrivals;
  }

  /** The nearest target, the lowest on a tie. One at least must be within reach. */
  Sighting nearest(int source, IntPredicate isTarget) {
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(source);
          do {
            OptionalInt found = Arrays.stream(flood.front()).filter(isTarget).min();
            if (found.isPresent()) {
              return new Sighting(found.getAsInt(), flood.depth());
            }
          } while (flood.advance());
          throw new IllegalArgumentException("no target is within reach");
        });
  }

  /** The numbers of the moves on the first shortest route, in tie order. There must be one. */
  int[] movesBetween(int from, int to) {
    return backFrom(
        to,
        from,
        flood -> {
          int[] moves = new int[flood.depth()];
          int at = from;
          for (int made = 0; made < moves.length; made++) {
            flood.retreat();
            while (!flood.hasReached(terrain.step(at, moves[made]))) {
              moves[made]++;
            }
            at = terrain.step(at, moves[made]);
          }
          return moves;
        });
  }

  /** How many of the shortest routes step on no barred position between their ends. */
  BigInteger countRoutes(int from, int to, IntPredicate isBarred) {
    return backFrom(
        to,
        from,
        flood -> {
          return new Descent(
                  terrain, flood, from, flood.depth(), next -> next == to || !isBarred.test(next))
              .countRoutes(budget)
              .count();
        });
  }

  /**
   * The moves towards the cell that a flood fill began at. It takes that back layer by layer, so it
   * serves one pass only.
   */
  private record Descent(
      Terrain terrain, FloodFill flood, int start, int steps, IntPredicate isAllowed)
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
        if (flood.hasReached(next) && isAllowed.test(next)) {
          moves.add(terrain.move(move).label(), next);
        }
      }
    }
  }

  /** Lends {@code reader} a flood from a leg's end whose last layer holds its beginning. */
  private <R> R backFrom(int end, int beginning, Function<FloodFill, R> reader) {
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(end);
          while (!flood.hasReached(beginning) && flood.advance()) {}
          return reader.apply(flood);
        });
  }
}
