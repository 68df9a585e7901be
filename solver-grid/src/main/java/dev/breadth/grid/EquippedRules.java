package dev.breadth.grid;

import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.ReverseMoves;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;

/**
 * The rules of a mover with {@link Equipment}. Its state follows from its moves, so no route is
 * counted twice.
 */
final class EquippedRules extends MoverRules {
  private final Equipment equipment;
  private final boolean isEstimated;

  EquippedRules(
      Equipment equipment,
      int[] starts,
      int[] targets,
      LongFunction<String> names,
      boolean isEstimated) {
    super(
        Ends.of(
            starts,
            start -> equipment.start(start) != Equipment.BLOCKED,
            targets,
            equipment::mayEndAt),
        names);
    this.equipment = equipment;
    this.isEstimated = isEstimated;
  }

  @Override
  public List<Long> starts() {
    return Views.of(ends.starts().length, at -> equipment.start(ends.starts()[at]));
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    equipment.moves(from, moves);
  }

  @Override
  public boolean isPackedGoal(long state) {
    return ends.isTarget(equipment.position(state));
  }

  @Override
  public Optional<ReverseMoves> reverseMoves() {
    return equipment.reverseMoves();
  }

  @Override
  public Optional<ToDoubleFunction<Long>> estimate() {
    return isEstimated && ends.targets().length > 0
        ? Optional.of(equipment.costLeft(ends.targets()))
        : Optional.empty();
  }

  @Override
  public boolean mayHaveCosts() {
    return costUnit().isPresent();
  }

  @Override
  public OptionalInt burdenShift() {
    return equipment.burdenShift();
  }

  @Override
  public OptionalLong stateBound() {
    return OptionalLong.of(equipment.stateBound());
  }

  @Override
  public Optional<CostUnit> costUnit() {
    return equipment.costUnit();
  }
}
