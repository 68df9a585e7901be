package dev.breadth.line;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.spi.option.Parsers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One way to get from a number to another. A move that would leave 64 bits is no move. */
public final class Move {
  private final String label;
  private final long factor;
  private final long addend;
  private final long divisor;
  private final Optional<Price> price;

  /** A cost, also in the two forms that a search takes without making an object. */
  private record Price(BigDecimal exact, OptionalLong whole, double nearest) {}

  /** {@code (x * factor + addend) / divisor}; a move that divides does nothing else. */
  private Move(String label, long factor, long addend, long divisor) {
    this(label, factor, addend, divisor, Optional.empty());
  }

  private Move(String label, long factor, long addend, long divisor, Optional<Price> price) {
    this.price = price;
    this.label = label;
    this.factor = factor;
    this.addend = addend;
    this.divisor = divisor;
  }

  public static Move add(long addend) {
    return new Move(signed(addend), 1, addend, 1);
  }

  public static Move multiply(long factor) {
    return new Move("*" + factor, factor, 0, 1);
  }

  public static Move multiplyAdd(long factor, long addend) {
    return new Move("*" + factor + signed(addend), factor, addend, 1);
  }

  /** Exact division only. */
  public static Move divide(long divisor) {
    if (divisor == 0) {
      throw new BadInputException("/0 divides by zero");
    }
    return divisor == -1 ? multiply(-1).labeled("/-1") : new Move("/" + divisor, 1, 0, divisor);
  }

  /**
   * Moves separated by commas, each {@code +k}, {@code -k}, {@code *k}, {@code /k} or {@code *a+b};
   * {@code x} may stand for {@code *}. A cost may follow a colon, as in {@code *2:5}.
   */
  public static List<Move> parseAll(String text) {
    List<Move> moves = new ArrayList<>();
    for (String written : text.split(",", -1)) {
      String[] parts = written.split(":", 2);
      Move move = parse(parts[0].strip()).labeled(parts[0].strip());
      moves.add(parts.length == 1 ? move : move.costing(parseCost(parts[1], move)));
    }
    return List.copyOf(moves);
  }

  private static BigDecimal parseCost(String text, Move move) {
    try {
      return Parsers.cost().apply(text);
    } catch (BadInputException wrong) {
      throw new BadInputException(
          BadInputException.quote(text) + " is no cost for " + move + ": " + wrong.getMessage(),
          wrong);
    }
  }

  private static Move parse(String written) {
    String text = written.replace(" ", "");
    try {
      if (text.startsWith("+") || text.startsWith("-")) {
        return add(Long.parseLong(text));
      }
      if (text.startsWith("/")) {
        return divide(Long.parseLong(text.substring(1)));
      }
      if (text.startsWith("*") || text.startsWith("x") || text.startsWith("X")) {
        int sign = Math.max(text.lastIndexOf('+'), text.lastIndexOf('-'));
        return sign < 2
            ? multiply(Long.parseLong(text.substring(1)))
            : multiplyAdd(
                Long.parseLong(text.substring(1, sign)), Long.parseLong(text.substring(sign)));
      }
    } catch (NumberFormatException notWhole) {
      // The message below covers it.
    }
    throw new BadInputException(
        BadInputException.quote(written)
            + " is no move; write +k, -k, *k, /k or *a+b with 64-bit whole numbers");
  }

  private static String signed(long number) {
    return (number < 0 ? "" : "+") + number;
  }

  private Move labeled(String written) {
    return new Move(written, factor, addend, divisor);
  }

  /** The same move with a cost from 0. One that states none costs 1. */
  public Move costing(BigDecimal cost) {
    if (cost.signum() < 0) {
      throw new BadInputException(
          "the move " + label + " costs " + cost + ", but costs are numbers from 0");
    }
    boolean isLong = cost.stripTrailingZeros().scale() <= 0 && cost.doubleValue() < Long.MAX_VALUE;
    OptionalLong whole = isLong ? OptionalLong.of(cost.longValue()) : OptionalLong.empty();
    return new Move(
        label, factor, addend, divisor, Optional.of(new Price(cost, whole, cost.doubleValue())));
  }

  public String label() {
    return label;
  }

  /** The cost, if one is stated. */
  public Optional<BigDecimal> cost() {
    return price.map(Price::exact);
  }

  /** Offers this move from a number that it {@linkplain #appliesTo applies to}. */
  void offer(long from, PackedMoves moves) {
    if (price.isEmpty()) {
      moves.add(label, apply(from));
    } else if (price.get().whole().isPresent()) {
      moves.add(label, apply(from), price.get().whole().getAsLong());
    } else {
      moves.add(label, apply(from), price.get().nearest());
    }
  }

  /** Whether the two do the same, however they are written. */
  boolean actsLike(Move other) {
    return factor == other.factor && addend == other.addend && divisor == other.divisor;
  }

  boolean isAmong(List<Move> moves) {
    for (Move move : moves) {
      if (actsLike(move)) {
        return true;
      }
    }
    return false;
  }

  boolean appliesTo(long from) {
    if (divisor != 1) {
      return from % divisor == 0;
    }
    // The sum in 128 bits, since the addend may bring an overflowing product back.
    long product = from * factor;
    long sum = product + addend;
    long carry = Long.compareUnsigned(sum, product) < 0 ? 1 : 0;
    return Math.multiplyHigh(from, factor) + (addend >> 63) + carry == sum >> 63;
  }

  /** Where it leads from a number that it {@linkplain #appliesTo applies to}. */
  long apply(long from) {
    return divisor == 1 ? from * factor + addend : from / divisor;
  }

  /** Whether it takes each number from 0 to one that is no less. */
  boolean neverLowers() {
    return factor >= 1 && addend >= 0 && divisor == 1;
  }

  /** False for *0, which takes every number to the same one. */
  boolean hasOneSourceAtMost() {
    return factor != 0;
  }

  /** The one number that could lead to {@code to}; the caller checks that it does. */
  long likelySource(long to) {
    if (divisor != 1) {
      return to * divisor;
    }
    long difference = to - addend;
    if (factor == 1) {
      return difference;
    }
    boolean overflows = ((to ^ addend) & (to ^ difference)) < 0;
    return overflows
        ? BigInteger.valueOf(to)
            .subtract(BigInteger.valueOf(addend))
            .divide(BigInteger.valueOf(factor))
            .longValue()
        : difference / factor;
  }

  @Override
  public String toString() {
    return label;
  }
}
