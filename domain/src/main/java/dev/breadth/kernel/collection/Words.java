package dev.breadth.kernel.collection;

import dev.breadth.domain.failure.FaultException;

/**
 * Works on a state of {@code width} words that begins at some index of an array. The first word is
 * handled apart from the others, so that a state of one word enters no loop.
 */
public final class Words {
  private Words() {}

  public static boolean areEqual(long[] words, int at, long[] others, int otherAt, int width) {
    return words[at] == others[otherAt]
        && (width == 1 || areEqualAfterFirst(words, at, others, otherAt, width));
  }

  private static boolean areEqualAfterFirst(
      long[] words, int at, long[] others, int otherAt, int width) {
    for (int word = 1; word < width; word++) {
      if (words[at + word] != others[otherAt + word]) {
        return false;
      }
    }
    return true;
  }

  public static boolean areZero(long[] words, int at, int width) {
    return words[at] == 0 && (width == 1 || areZeroAfterFirst(words, at, width));
  }

  private static boolean areZeroAfterFirst(long[] words, int at, int width) {
    for (int word = 1; word < width; word++) {
      if (words[at + word] != 0) {
        return false;
      }
    }
    return true;
  }

  public static void copy(long[] words, int at, long[] target, int targetAt, int width) {
    target[targetAt] = words[at];
    for (int word = 1; word < width; word++) {
      target[targetAt + word] = words[at + word];
    }
  }

  /**
   * Its high bits are the best. Two rounds, as one multiplication lets regular bit fields pile up.
   */
  public static long hash(long[] words, int at, int width) {
    return width == 1 ? hash(words[at]) : hash(folded(words, at, width));
  }

  /** The hash of a state of one word. */
  public static long hash(long word) {
    long mixed = word * StateTables.GOLDEN;
    return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
  }

  private static long folded(long[] words, int at, int width) {
    long folded = words[at];
    for (int word = 1; word < width; word++) {
      long mixed = folded * StateTables.GOLDEN;
      folded = mixed ^ (mixed >>> 32) ^ words[at + word];
    }
    return folded;
  }

  /**
   * Returns a state that rules gave, or throws a {@link FaultException} if it has another width
   * than they state.
   */
  public static long[] ofWidth(long[] state, int width) {
    if (state.length != width) {
      throw new FaultException("words() is " + width + ", but a state has " + state.length);
    }
    return state;
  }
}
