package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.table.Values;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * Names that spell a whole number as floating point does: {@code 2.0} from pandas, {@code 1e+05}
 * from R.
 */
public final class NumberSpelling {
  private static final int MOST_DIGITS = 40;

  private NumberSpelling() {}

  /** A quick test of a name's first and last characters, which every such name passes. */
  static boolean mayBe(byte[] bytes, int begin, int end) {
    if (end - begin < 3 || bytes[begin] > '9' || bytes[begin] < '-') {
      return false;
    }
    int at = end - 1;
    while (at > begin && bytes[at] == '0') {
      at--;
    }
    return bytes[at] == '.'
        || bytes[end - 3] == '+'
        || bytes[end - 3] == 'E'
        || bytes[end - 2] == 'E';
  }

  /** The plain digits of the number, if the name is one of these. */
  public static Optional<String> plain(String name) {
    if (!name.contains(".") && !name.contains("+")) {
      return Optional.empty(); // 2E5 is a seat or a code.
    }
    return Values.number(isRounded(name) ? name.replace(',', '.') : name)
        .filter(number -> Math.abs((long) number.scale()) <= MOST_DIGITS)
        .map(BigDecimal::stripTrailingZeros)
        .filter(number -> number.scale() <= 0)
        .map(BigDecimal::toPlainString);
  }

  /** Why two spellings of one number are refused. */
  public static String twoWays(String one, String other) {
    return "numbers are spelled in two ways, so %s and %s may be one vertex or two; give --numbers value to join them, or --numbers text"
        .formatted(BadInputException.quote(one), BadInputException.quote(other));
  }

  /** Whether this is what a spreadsheet leaves of a long number, such as {@code 1.23457E+11}. */
  static boolean isRounded(String name) {
    return name.contains("E+") && name.matches("\\d[.,]\\d{1,5}E\\+[1-9]\\d");
  }
}
