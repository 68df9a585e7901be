package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Length;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** Searches the legs of a walk by flood fill, where each move costs 1. */
record FloodLegSearch(Terrain terrain, Budget budget) implements LegSearch {
  @Override
  public Length[] toEach(int source, int[] targets) {
    return Arrays.stream(stepsToEach(source, targets))
        .mapToObj(LegDistances::lengthOf)
        .toArray(Length[]::new);
  }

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

  @Override
  public Optional<Nearest> nearest(int source, IntPredicate isTarget) {
    return FloodFill.on(
        terrain,
        budget,
        flood -> {
          flood.begin(source);
          do {
            OptionalInt found = Arrays.stream(flood.front()).filter(isTarget).min();
            if (found.isPresent()) {
              return Optional.of(new Nearest(found.getAsInt(), Length.ofMoves(flood.depth())));
            }
          } while (flood.advance());
          return Optional.empty();
        });
  }

  @Override
  public <R> R alongRoutes(
      int from, int to, IntPredicate isBarred, Function<ShortestPathDag, R> reader) {
    return FloodFill.on(
        terrain.reversed(),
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
      for (int move = 0; move < terrain.moveCount((int) from); move++) {
        int next = terrain.step((int) from, move);
        if (flood.hasReached(next) && !isBarred.test(next)) {
          moves.add(terrain.move((int) from, move).label(), next);
        }
      }
    }
  }
}
