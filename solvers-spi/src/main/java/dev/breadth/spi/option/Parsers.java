package dev.breadth.spi.option;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parsers for the usual kinds of {@link Option} value. */
public final class Parsers {
  private Parsers() {}

  /** Any text, as typed. */
  public static Function<String, String> text() {
    return Function.identity();
  }

  /** A whole number from {@code min} to {@code max}. */
  public static Function<String, Long> whole(long min, long max) {
    return word -> {
      try {
        long number = Long.parseLong(word.strip());
        if (number >= min && number <= max) {
          return number;
        }
      } catch (NumberFormatException notWhole) {
        // The message below covers it.
      }
      throw new BadInputException("expected a whole number from " + min + " to " + max);
    };
  }

  /** A whole number from {@code min} to {@code max}, as an {@code int}. */
  public static Function<String, Integer> integer(int min, int max) {
    return whole(min, max).andThen(Long::intValue);
  }

  /** A cost: a number from 0, with or without decimals. */
  public static Function<String, BigDecimal> cost() {
    return word -> {
      try {
        BigDecimal cost = new BigDecimal(word.strip()).stripTrailingZeros();
        if (cost.signum() >= 0
            && cost.scale() <= 2 * CostUnit.MOST_DECIMALS
            && cost.precision() - (long) cost.scale() <= 2 * CostUnit.MOST_DECIMALS) {
          return cost;
        }
      } catch (NumberFormatException noNumber) {
        // The message below covers it.
      }
      throw new BadInputException("expected a number from 0, such as 3 or 0.25");
    };
  }

  /** One of an enum's constants, typed in lower case with hyphens. */
  public static <E extends Enum<E>> Function<String, E> choice(Class<E> type) {
    return word -> {
      List<String> names = new ArrayList<>();
      for (E constant : type.getEnumConstants()) {
        String name = constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        if (name.equalsIgnoreCase(word)) {
          return constant;
        }
        names.add(name);
      }
      throw new BadInputException("expected one of " + String.join(", ", names));
    };
  }

  /**
   * A length of time such as {@code 500ms}, {@code 30s}, {@code 1.5m} or {@code 2h}; a bare number
   * is seconds.
   */
  public static Function<String, Duration> duration() {
    return word -> {
      Matcher parts = DurationSyntax.PATTERN.matcher(word.strip());
      if (!parts.matches() || Double.parseDouble(parts.group(1)) == 0) {
        throw new BadInputException("expected a time above 0, such as 500ms, 30s, 5m or 2h");
      }
      double unitNanos =
          switch (parts.group(2)) {
            case "ms" -> 1e6;
            case "m", "min" -> 60e9;
            case "h" -> 3600e9;
            default -> 1e9;
          };
      return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unitNanos));
    };
  }

  /** Compiled only when a time is given, to spare start-up. */
  private static final class DurationSyntax {
    static final Pattern PATTERN = Pattern.compile("(\\d*\\.?\\d+) ?(ms|s|m|min|h|)");
  }
}
