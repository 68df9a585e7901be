package dev.breadth.kernel.packed;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.Moves;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks that moves can be followed backwards as the rules say, since a false promise would give a
 * wrong answer.
 */
final class ReverseMoveCheck {
  private static final int MOVES_SAMPLED = 8;

  private ReverseMoveCheck() {}

  /**
   * Checks that the first few moves from a state, in one direction, are undone by moves in the
   * other.
   */
  static <S> void requireUndone(PackedSpace<S> space, S state, boolean isForward) {
    for (S neighbor : neighbors(space, state, isForward).stream().limit(MOVES_SAMPLED).toList()) {
      if (!neighbors(space, neighbor, !isForward).contains(state)) {
        throw brokenReverse(
            space, "between " + space.rules.name(state) + " and " + space.rules.name(neighbor));
      }
    }
  }

  /** Which states are sampled depends on the threads, so a cost that is met here must not count. */
  private static <S> List<S> neighbors(PackedSpace<S> space, S state, boolean isForward) {
    List<S> neighbors = new ArrayList<>();
    if (isForward || space.isReversible) {
      space.rules.moves(state, Moves.ignoringCosts((_, to) -> neighbors.add(to)));
      return neighbors;
    }
    MoveBuffer sources = new MoveBuffer(space.width);
    space.reverseMoves(sources).accept(space.pack(state), 0);
    return Views.of(
        sources.length() / space.width, at -> space.unpack(sources.words(), at * space.width));
  }

  static FaultException brokenReverse(PackedSpace<?> space, String place) {
    return new FaultException(
        space.isReversible
            ? "isReversible() is true, but a move " + place + " cannot be undone"
            : "reverseMoves() and the moves disagree on a move " + place);
  }
}
