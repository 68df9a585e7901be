package dev.breadth.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;

/** The rules of a mover that carries nothing, so that its state is its position. */
final class WalkingRules implements PackedRules {
  private final Terrain terrain;
  private final Ends ends;
  private final LongFunction<String> names;

  WalkingRules(Terrain terrain, int[] starts, int[] targets, LongFunction<String> names) {
    IntPredicate canStand = terrain::canStand;
    this.terrain = terrain;
    this.names = names;
    this.ends = Ends.of(starts, canStand, targets, canStand);
  }

  Ends ends() {
    return ends;
  }

  @Override
  public List<Long> starts() {
    return states(ends.starts());
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    for (int number = 0; number < terrain.moveCount(); number++) {
      int to = terrain.step((int) from, number);
      if (to != Terrain.NOWHERE) {
        moves.add(terrain.move(number).label(), to);
      }
    }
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
    return true;
  }

  @Override
  public OptionalLong stateBound() {
    return OptionalLong.of(terrain.base().indexBound());
  }

  @Override
  public String name(Long state) {
    return names.apply(state);
  }

  @Override
  public Optional<NoRoute> obstacle() {
    return ends.obstacle();
  }

  private static List<Long> states(int[] positions) {
    return Views.of(positions.length, at -> (long) positions[at]);
  }
}
