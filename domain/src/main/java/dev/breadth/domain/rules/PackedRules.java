package dev.breadth.domain.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * Rules whose states each fit a {@code long}; any value will do. They are searched without an
 * object a state. The optional methods state facts that allow a faster search, never another
 * answer.
 */
public interface PackedRules extends Rules<Long> {
  /** Offers every legal move from a state, in the order that breaks ties. */
  void packedMoves(long from, PackedMoves moves);

  boolean isPackedGoal(long state);

  /** Every goal, if they can be listed. With reverse moves, the search then runs from both ends. */
  default Optional<List<Long>> goals() {
    return Optional.empty();
  }

  /** Whether every move can be undone by a move. Only the last layers need be held then. */
  default boolean isReversible() {
    return false;
  }

  /** The moves followed backwards, for rules that are not {@linkplain #isReversible reversible}. */
  default Optional<ReverseMoves> reverseMoves() {
    return Optional.empty();
  }

  /** A number that all states lie below, none being negative. A small one allows a dense table. */
  default OptionalLong stateBound() {
    return OptionalLong.empty();
  }

  /**
   * Lets the search for one route skip most states, where part of a state counts something that is
   * only ever a burden, such as the fuel used. A place that was reached before with less of it is
   * not searched again. Keep the count, below 2^31, in the high bits, and give the first of those:
   *
   * <pre>{@code
   * long fuelUsed = from >>> 20; // The place is in the low 20 bits.
   * if (fuelUsed < TANK) moves.add("fly", ((fuelUsed + 1) << 20) | nextPlace);
   * // burdenShift() gives OptionalInt.of(20).
   * }</pre>
   *
   * <p>With less burden, a state must have the same moves and maybe more, to states with no more
   * burden, and be a goal just the same.
   */
  default OptionalInt burdenShift() {
    return OptionalInt.empty();
  }

  @Override
  default void moves(Long from, Moves<Long> moves) {
    packedMoves(
        from,
        new PackedMoves() {
          @Override
          public void add(String label, long to) {
            moves.add(label, to);
          }

          @Override
          public void add(String label, long to, long cost) {
            moves.add(label, to, cost);
          }

          @Override
          public void add(String label, long to, double cost) {
            moves.add(label, to, cost);
          }
        });
  }

  @Override
  default boolean isGoal(Long state) {
    return isPackedGoal(state);
  }
}
