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
final class Promises {
  private static final int MOVES_SAMPLED = 8;

  private Promises() {}

  /**
   * Checks that the first few moves from a state, in one direction, are undone by moves in the
   * other.
   */
  static <S> void requireUndone(Packing<S> packing, S state, boolean isForward) {
    for (S neighbor : neighbors(packing, state, isForward).stream().limit(MOVES_SAMPLED).toList()) {
      if (!neighbors(packing, neighbor, !isForward).contains(state)) {
        throw brokenReverse(
            packing,
            "between " + packing.rules.name(state) + " and " + packing.rules.name(neighbor));
      }
    }
  }

  /** Which states are sampled depends on the threads, so a cost that is met here must not count. */
  private static <S> List<S> neighbors(Packing<S> packing, S state, boolean isForward) {
    List<S> neighbors = new ArrayList<>();
    if (isForward || packing.isReversible) {
      packing.rules.moves(state, Moves.ignoringCosts((label, to) -> neighbors.add(to)));
      return neighbors;
    }
    MoveBuffer sources = new MoveBuffer(packing.width);
    packing.reverseMoves(sources).accept(packing.pack(state), 0);
    return Views.of(
        sources.length() / packing.width,
        at -> packing.unpack(sources.words(), at * packing.width));
  }

  static FaultException brokenReverse(Packing<?> packing, String place) {
    return new FaultException(
        packing.isReversible
            ? "isReversible() is true, but a move " + place + " cannot be undone"
            : "reverseMoves() and the moves disagree on a move " + place);
  }
}
