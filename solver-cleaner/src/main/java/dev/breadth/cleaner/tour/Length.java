package dev.breadth.cleaner.tour;

import dev.breadth.domain.rules.CostUnit;

/**
 * The measure of a walk, or of a part of one. The cheaper comes first, and then the one with fewer
 * moves. Without costs, the two numbers are the same.
 *
 * @param cost in the terrain's units
 */
public record Length(long cost, long moves) implements Comparable<Length> {
  public static final Length ZERO = new Length(0, 0);

  /** That of a walk that does not exist. It comes after all others. */
  public static final Length NONE = new Length(Long.MAX_VALUE, 0);

  /** Sums of costs stop growing here, which is past what any {@link CostUnit} keeps exactly. */
  private static final long TOO_MUCH = Long.MAX_VALUE / 2 + 1;

  public static Length ofMoves(long moves) {
    return new Length(moves, moves);
  }

  /** The sum of two costs. It does not overflow. */
  public static long add(long cost, long more) {
    return cost > TOO_MUCH - more ? TOO_MUCH : cost + more;
  }

  public boolean exists() {
    return cost != NONE.cost;
  }

  public Length plus(Length other) {
    return exists() && other.exists()
        ? new Length(add(cost, other.cost), moves + other.moves)
        : NONE;
  }

  public boolean isBefore(Length other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(Length other) {
    return cost != other.cost ? Long.compare(cost, other.cost) : Long.compare(moves, other.moves);
  }
}
