package dev.breadth.domain.text;

/** Counts in messages. */
public final class Plural {
  private Plural() {}

  /** Such as {@code 1 move} or {@code 3 moves}, for a noun whose plural adds an s. */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
