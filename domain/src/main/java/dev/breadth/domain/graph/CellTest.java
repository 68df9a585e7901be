package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.text.Decimals;
import dev.breadth.kernel.text.Quantity;
import dev.breadth.kernel.text.ShortDecimal;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Condition} to cell after cell, on one thread. */
final class CellTest {
  /**
   * A row's verdict has the bits of each that its cells get, so a row that fails one test need not
   * be fit for the others.
   */
  static final byte HOLDS = 0;

  static final byte CANNOT_BE_COMPARED = 1;
  static final byte FAILS = 3;

  /** It exceeds the digits of any {@link ShortDecimal}, and can still be doubled. */
  private static final BigDecimal ABOVE_ALL = BigDecimal.valueOf(Long.MAX_VALUE / 4);

  private final Condition condition;
  private final byte[] text;

  /** Each program spells true and false in a case of its own. */
  private final boolean ignoresCase;

  private final Quantity value = new Quantity();
  private final Quantity cell = new Quantity();

  /** Null for text. */
  private final Quantity.@Nullable Kind kind;

  /** For a cell that lies below, at and above the value. */
  private final byte[] verdictBySign = new byte[3];

  /**
   * Twice the value, in units of each decimal. Where the value falls between two such units, this
   * is the odd number between their doubles, so that comparing whole numbers stays exact.
   */
  private final long[] doubledValue = new long[ShortDecimal.MOST_DIGITS + 1];

  /** {@code numbers} is how the table spells them. */
  CellTest(Condition condition, Quantity.Kind numbers) {
    String given = condition.value();
    this.condition = condition;
    this.ignoresCase = !isOfOrder(condition) && given.matches("(?i)true|false");
    this.text = unquoted(given).getBytes(UTF_8);
    boolean isCode = !isOfOrder(condition) && given.matches("0\\d+");
    this.kind =
        !isCode && value.read(Quantity.Kind.NUMBER, given)
            ? numbers
            : value.read(Quantity.Kind.TIME, given) ? Quantity.Kind.TIME : null;
    for (int sign = -1; sign <= 1; sign++) {
      verdictBySign[sign + 1] = condition.comparison().holds(sign) ? HOLDS : FAILS;
    }
    if (kind == numbers) {
      Arrays.setAll(doubledValue, decimals -> doubled(value.toBigDecimal(), decimals));
    }
  }

  private static long doubled(BigDecimal value, int decimals) {
    if (value.signum() <= 0) {
      return value.signum();
    }
    BigDecimal units = value.min(ABOVE_ALL).scaleByPowerOfTen(decimals).min(ABOVE_ALL);
    if (units.compareTo(BigDecimal.ONE) < 0) {
      return 1;
    }
    long whole = units.longValue();
    return 2 * whole + units.subtract(BigDecimal.valueOf(whole)).signum();
  }

  private static boolean isOfOrder(Condition condition) {
    return condition.comparison().holds(-1) != condition.comparison().holds(1);
  }

  static String unquoted(String word) {
    return word.matches("(?s)'.*'|\".*\"") ? word.substring(1, word.length() - 1) : word;
  }

  /** Refuses what would be compared as text, though it was hardly meant to be. */
  static void requireClear(Condition condition) {
    String value = condition.value();
    if (value.matches("[<>=].*") || value.matches("(?is).*\\s(and|or|&&?|\\|\\|?)\\s.*[<>=].*")) {
      throw new BadInputException(
          "expected one comparison by = != < <= > or >=; repeat the option for more, all of which must hold");
    }
    boolean looksMeasured =
        isOfOrder(condition)
            ? value.matches("[-+\\p{Sc} ]*\\d.*")
            : Decimals.isAmbiguous(value) || value.matches("\\d{4}-\\d\\d?-\\d\\d?");
    if (looksMeasured && new CellTest(condition, Quantity.Kind.NUMBER).kind == null) {
      throw new BadInputException(
          BadInputException.quote(value)
              + " is neither a number such as 1000.5 nor a date such as 2026-03-01; write it so, or put it in double quotes to compare text");
    }
  }

  /** Raises the verdicts on a page's rows, which lie from {@code first} on, by their cells. */
  void test(PageColumn cells, int count, byte[] verdicts, int first) {
    if (cells instanceof PageColumn.Numbers column && kind != null && kind != Quantity.Kind.TIME) {
      testNumbers(column.numbers(), count, verdicts, first);
      return;
    }
    for (int row = 0; row < count; row++) {
      if (verdicts[first + row] != FAILS) {
        verdicts[first + row] |= verdict(cells, row);
      }
    }
  }

  /** It has no branch that depends on the cells, since half of those would be mispredicted. */
  private void testNumbers(NarrowLongs numbers, int count, byte[] verdicts, int first) {
    for (int row = 0; row < count; row++) {
      long number = numbers.get(row);
      int sign =
          Long.signum(
              2 * ShortDecimal.digits(number) - doubledValue[ShortDecimal.decimals(number)]);
      verdicts[first + row] |= verdictBySign[sign + 1];
    }
  }

  byte verdict(PageColumn cells, int row) {
    if (kind == null) {
      return verdictBySign[Integer.signum(compareText(cells, row)) + 1];
    }
    return cells.read(row, kind, cell)
        ? verdictBySign[Integer.signum(cell.compareTo(value)) + 1]
        : CANNOT_BE_COMPARED;
  }

  private int compareText(PageColumn cells, int row) {
    if (ignoresCase) {
      return cells.text(row).compareToIgnoreCase(condition.value());
    }
    return cells instanceof PageColumn.Texts column
        ? Arrays.compareUnsigned(
            column.bytes(), column.begin(row), column.end(row), text, 0, text.length)
        : Arrays.compareUnsigned(cells.text(row).getBytes(UTF_8), text);
  }

  /** 1 if a verdict is {@link #HOLDS}, and else 0. The other two have their lowest bit set. */
  static int oneIfHolds(byte verdict) {
    return ~verdict & 1;
  }

  /** What cells must be for this test. */
  String noun() {
    return kind == null ? "text" : kind.noun();
  }
}
