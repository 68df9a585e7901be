package dev.breadth.file.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Tells what kind of value a cell holds, by its spelling. */
public final class Values {
  /** What R, pandas, Excel, Python and SQL write where a value is missing. */
  private static final Set<String> MISSING =
      Set.of("NA", "N/A", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None", "\\N");

  private static final int LONGEST_MISSING = 4;

  /** Words that stand among numbers and times. */
  private static final Set<String> NUMERIC_WORDS =
      Set.of("na", "nan", "nat", "inf", "-inf", "+inf", "infinity", "-infinity", "am", "pm", "utc");

  private static final int LONGEST_NUMERIC_WORD = 9;
  private static final int MOST_DIGITS = 18;

  private static final int LONGEST_NUMBER = 400;

  private Values() {}

  /** Whether a cell is empty, or holds a word such as {@code NA}. */
  public static boolean isMissing(byte[] bytes, int begin, int end) {
    if (end - begin > LONGEST_MISSING || end == begin) {
      return end == begin;
    }
    byte first = bytes[begin];
    return (first == 'N' || first == 'n' || first == '#' || first == '<' || first == '\\')
        && MISSING.contains(new String(bytes, begin, end - begin, UTF_8));
  }

  public static boolean isMissing(String cell) {
    return cell.isEmpty() || MISSING.contains(cell);
  }

  /**
   * Whether a cell holds a number, a date or a time, or lacks one. It goes by the characters alone.
   */
  public static boolean isNumberOrTime(byte[] bytes, int begin, int end) {
    int at = begin;
    while (at < end && (isDigit(bytes[at]) || isInNumberOrTime(bytes[at], at == begin))) {
      at++;
    }
    if (at == end) {
      return true;
    }
    return isMissing(bytes, begin, end)
        || (end - begin <= LONGEST_NUMERIC_WORD
            && NUMERIC_WORDS.contains(
                new String(bytes, begin, end - begin, UTF_8).toLowerCase(Locale.ROOT)));
  }

  public static boolean isNumberOrTime(String cell) {
    byte[] bytes = cell.getBytes(UTF_8);
    return isNumberOrTime(bytes, 0, bytes.length);
  }

  private static boolean isInNumberOrTime(byte b, boolean isFirst) {
    return b == '.' || b == '-' || b == '+' || (!isFirst && ":/, eETZ".indexOf(b) >= 0);
  }

  /**
   * Whether a cell is spelled as a date or a time of day, such as {@code 2026-03-01} or {@code
   * 09:05}.
   */
  static boolean isTime(String cell) {
    return isNumberOrTime(cell)
        && hasDigit(cell)
        && (cell.contains(":")
            || cell.indexOf('-', 1) < cell.lastIndexOf('-')
            || cell.indexOf('/') < cell.lastIndexOf('/'))
        && !cell.startsWith("-");
  }

  public static boolean hasDigit(String cell) {
    for (int at = 0; at < cell.length(); at++) {
      if (isDigit(cell.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The number that a word of digits spells, or -1 for any other word. A huge one comes out as the
   * greatest {@code long}.
   */
  public static long count(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (!isDigit(word.charAt(at))) {
        return -1;
      }
    }
    if (word.isEmpty()) {
      return -1;
    }
    return word.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(word);
  }

  /** The number that a cell spells, with or without a point and an exponent. */
  public static Optional<BigDecimal> number(String cell) {
    try {
      return isNumberOrTime(cell) && cell.length() <= LONGEST_NUMBER
          ? Optional.of(new BigDecimal(cell))
          : Optional.empty();
    } catch (NumberFormatException noNumber) {
      return Optional.empty();
    }
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
