package dev.breadth.line;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * The least cost to the nearest target under some of the moves -1, +1 and *2, on a line without
 * ends. Ends only take routes away, so this is a lower bound, and nearly always the cost itself.
 *
 * <p>As in {@link Doubling}, the last doubling starts at half the target, rounded either way. A
 * move that the line lacks costs infinitely much.
 */
record DoublingEstimate(double down, double up, double doubling, List<Long> targets)
    implements ToDoubleFunction<Long> {
  /** Each estimate looks at every target. */
  private static final int MOST_TARGETS = 16;

  /** Empty if the line has other moves, or there are too many targets. */
  static Optional<ToDoubleFunction<Long>> of(List<Move> moves, List<Long> targets) {
    if (targets.size() > MOST_TARGETS
        || !moves.stream().allMatch(move -> move.isAmong(NumberLine.DEFAULT.moves()))) {
      return Optional.empty();
    }
    return Optional.of(
        new DoublingEstimate(
            costOf(Move.add(-1), moves),
            costOf(Move.add(1), moves),
            costOf(NumberLine.DOUBLE, moves),
            targets));
  }

  private static double costOf(Move wanted, List<Move> moves) {
    return moves.stream()
        .filter(wanted::actsLike)
        .mapToDouble(move -> move.cost().orElse(BigDecimal.ONE).doubleValue())
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  @Override
  public double applyAsDouble(Long from) {
    double least = Double.POSITIVE_INFINITY;
    for (long target : targets) {
      least = Math.min(least, between(from, target));
    }
    return least;
  }

  /**
   * It works up through the target's halves; {@code low} is one rounded down, and {@code high}
   * rounded up.
   */
  private double between(long from, long to) {
    long low = 0;
    long high = 0;
    double toLow = Double.POSITIVE_INFINITY;
    double toHigh = Double.POSITIVE_INFINITY;
    for (int shift = Long.SIZE - Long.numberOfLeadingZeros(to < 0 ? ~to : to);
        shift >= 0;
        shift--) {
      long nextLow = to >> shift;
      long nextHigh = (nextLow << shift) == to ? nextLow : nextLow + 1;
      double toNextLow =
          Math.min(
              walk(from, nextLow),
              Math.min(toLow + doubled(low, nextLow), toHigh + doubled(high, nextLow)));
      toHigh =
          Math.min(
              walk(from, nextHigh),
              Math.min(toLow + doubled(low, nextHigh), toHigh + doubled(high, nextHigh)));
      toLow = toNextLow;
      low = nextLow;
      high = nextHigh;
    }
    return toLow;
  }

  /** Doubling, and then a step at most. The difference is right even if the product overflows. */
  private double doubled(long from, long to) {
    return doubling + steps((double) (to - 2 * from));
  }

  private double walk(long from, long to) {
    boolean fits = (to >= from) == (to - from >= 0);
    return steps(fits ? (double) (to - from) : (double) to - (double) from);
  }

  private double steps(double rise) {
    return rise == 0 ? 0 : rise > 0 ? rise * up : -rise * down;
  }
}
