package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Flood;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.search.RouteCounter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;

/** The searches between two places of a walk. They work for any mover on any map. */
record LegSearch(Terrain terrain, Budget budget) {
  /** A position that a search found. */
  record Sighting(int position, int distance) {}

  /** The fewest moves to each target, or {@link Ruler#CUT_OFF}. It stops at the last one. */
  int[] stepsToEach(int source, int[] targets) {
    int[] steps = new int[targets.length];
    Arrays.fill(steps, Ruler.CUT_OFF);
    return Flood.on(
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

  private int noteArrivals(Flood flood, int[] targets, int[] steps) {
    int arrivals = 0;
    for (int at = 0; at < targets.length; at++) {
      if (steps[at] == Ruler.CUT_OFF && flood.isWet(targets[at]) && terrain.canStand(targets[at])) {
        steps[at] = flood.depth();
        arrivals++;
      }
    }
    return arrivals;
  }

  /** The nearest target, the lowest on a tie. One at least must be within reach. */
  Sighting nearest(int source, IntPredicate isTarget) {
    return Flood.on(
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
            while (!flood.isWet(terrain.step(at, moves[made]))) {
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
          RouteCounter counter = new RouteCounter(List.of((long) from));
          IntPredicate isOnRoute =
              next -> flood.isWet(next) && (next == to || !isBarred.test(next));
          while (flood.depth() > 0) {
            flood.retreat();
            counter.advance((at, onward) -> offerSteps((int) at, isOnRoute, onward), budget);
          }
          return counter.total();
        });
  }

  private void offerSteps(int from, IntPredicate isWanted, LongConsumer onward) {
    for (int move = 0; move < terrain.moveCount(); move++) {
      int next = terrain.step(from, move);
      if (isWanted.test(next)) {
        onward.accept(next);
      }
    }
  }

  /** Lends {@code reader} a flood from a leg's end whose last layer holds its beginning. */
  private <R> R backFrom(int end, int beginning, Function<Flood, R> reader) {
    return Flood.on(
        terrain,
        budget,
        flood -> {
          flood.begin(end);
          while (!flood.isWet(beginning) && flood.advance()) {}
          return reader.apply(flood);
        });
  }
}
