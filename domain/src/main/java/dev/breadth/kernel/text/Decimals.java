package dev.breadth.kernel.text;

import java.math.BigDecimal;
import java.util.Optional;

/** Reads a number as people and programs write it in a table. */
public final class Decimals {
  /** Longer text is no number that anyone means, and would be slow to read. */
  private static final int LONGEST = 400;

  private Decimals() {}

  /** Whether a comma in this text could mark thousands as well as decimals. */
  public static boolean isAmbiguous(String text) {
    return text.contains(",") && text.strip().matches("[-+]?[1-9]\\d{0,2},\\d{3}");
  }

  /** The number, with a point or a comma before its decimals; empty if the text is none. */
  public static Optional<BigDecimal> parse(String text) {
    try {
      return text.length() > LONGEST
          ? Optional.empty()
          : Optional.of(new BigDecimal(text.strip().replace(',', '.')));
    } catch (NumberFormatException noNumber) {
      return Optional.empty();
    }
  }
}
