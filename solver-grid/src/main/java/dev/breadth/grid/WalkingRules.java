package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.ReverseMoves;
import dev.breadth.kernel.grid.RouteQuery;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** The rules of a mover that carries nothing, so that its state is its position. */
final class WalkingRules extends MoverRules {
  private final Terrain terrain;
  private final boolean givesCosts;

  /** {@code givesCosts} has each move state its cost, even if all cost 1. */
  WalkingRules(
      Terrain terrain,
      int[] starts,
      int[] targets,
      LongFunction<String> names,
      boolean givesCosts) {
    super(Ends.of(starts, terrain::canStand, targets, terrain::canStand), names);
    this.terrain = terrain;
    this.givesCosts = givesCosts;
  }

  @Override
  public List<Long> starts() {
    return states(ends.starts());
  }

  @Override
  public void packedMoves(long state, PackedMoves moves) {
    int from = (int) state;
    for (int number = 0, count = terrain.moveCount(from); number < count; number++) {
      int to = terrain.step(from, number);
      if (to != Terrain.NOWHERE && givesCosts) {
        moves.add(terrain.move(from, number).label(), to, terrain.cost(from, number, to));
      } else if (to != Terrain.NOWHERE) {
        moves.add(terrain.move(from, number).label(), to);
      }
    }
  }

  @Override
  public Optional<CostUnit> costUnit() {
    return givesCosts ? Optional.of(terrain.costUnit()) : Optional.empty();
  }

  @Override
  public boolean isPackedGoal(long state) {
    return ends.isTarget((int) state);
  }

  @Override
  public Optional<List<Long>> goals() {
    return Optional.of(states(ends.targets()));
  }

  @Override
  public boolean isReversible() {
    return !terrain.isOneWay();
  }

  @Override
  public Optional<ReverseMoves> reverseMoves() {
    if (isReversible()) {
      return Optional.empty();
    }
    Terrain backwards = terrain.reversed();
    return Optional.of((to, source) -> {
      for (int number = 0; number < backwards.moveCount((int) to); number++) {
        int from = backwards.step((int) to, number);
        if (from != Terrain.NOWHERE) {
          source.accept(from);
        }
      }
    });
  }

  /** What a search for one route needs. Neither the starts nor the targets may all be blocked. */
  RouteQuery query(long bound, Budget budget) {
    return new RouteQuery(terrain, ends.starts(), ends.targets(), bound, budget);
  }

  @Override
  public OptionalLong stateBound() {
    return OptionalLong.of(terrain.base().indexBound());
  }

  private static List<Long> states(int[] positions) {
    return Views.of(positions.length, at -> (long) positions[at]);
  }
}
