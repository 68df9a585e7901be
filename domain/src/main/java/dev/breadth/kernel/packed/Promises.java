package dev.breadth.kernel.packed;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.PackedRules;
import java.util.stream.IntStream;

/** Checks on the facts that packed rules state, as a false one would give a wrong answer. */
public final class Promises {
  private static final int MOVES_SAMPLED = 8;

  private Promises() {}

  /** Whether the moves can be followed backwards. */
  public static boolean canGoBack(PackedRules rules) {
    return rules.isReversible() || rules.reverseMoves().isPresent();
  }

  /** Checks that {@code back} undoes the first few moves that {@code forth} makes from a state. */
  static void requireUndone(PackedRules rules, long state, Expander forth, Expander back) {
    int moves = Math.min(MOVES_SAMPLED, forth.expand(state));
    for (int move = 0; move < moves; move++) {
      long neighbor = forth.get(move);
      if (IntStream.range(0, back.expand(neighbor)).noneMatch(undo -> back.get(undo) == state)) {
        throw brokenReverse(rules, "between " + rules.name(state) + " and " + rules.name(neighbor));
      }
    }
  }

  static FaultException brokenReverse(PackedRules rules, String place) {
    return new FaultException(
        rules.isReversible()
            ? "isReversible() is true, but a move " + place + " cannot be undone"
            : "reverseMoves() and packedMoves() disagree on a move " + place);
  }
}
