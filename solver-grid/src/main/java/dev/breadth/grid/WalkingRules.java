package dev.breadth.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedMoves;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** The rules of a mover that carries nothing, so that its state is its position. */
final class WalkingRules extends MoverRules {
  private final Terrain terrain;

  WalkingRules(Terrain terrain, int[] starts, int[] targets, LongFunction<String> names) {
    super(Ends.of(starts, terrain::canStand, targets, terrain::canStand), names);
    this.terrain = terrain;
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
        moves.add(terrain.move((int) from, number).label(), to);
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

  private static List<Long> states(int[] positions) {
    return Views.of(positions.length, at -> (long) positions[at]);
  }
}
