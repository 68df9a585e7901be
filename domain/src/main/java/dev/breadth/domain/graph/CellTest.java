package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.text.Decimals;
import dev.breadth.kernel.text.Quantity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts a {@link Condition} to cell after cell, on one thread. */
final class CellTest {
  /**
   * A row's verdict is the greatest that any of its cells gets, so a row that fails one test need
   * not be fit for the others.
   */
  static final byte HOLDS = 0;

  static final byte CANNOT_BE_COMPARED = 1;
  static final byte FAILS = 2;

  private final Condition condition;
  private final byte[] text;

  /** Each program spells true and false in a case of its own. */
  private final boolean ignoresCase;

  private final Quantity value = new Quantity();
  private final Quantity cell = new Quantity();

  /** Null for text. */
  private final Quantity.@Nullable Kind kind;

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

  byte verdict(byte[] bytes, int begin, int end) {
    if (kind != null && !cell.read(kind, bytes, begin, end)) {
      return CANNOT_BE_COMPARED;
    }
    int sign =
        kind != null
            ? cell.compareTo(value)
            : ignoresCase
                ? new String(bytes, begin, end - begin, UTF_8)
                    .compareToIgnoreCase(condition.value())
                : Arrays.compareUnsigned(bytes, begin, end, text, 0, text.length);
    return condition.comparison().holds(sign) ? HOLDS : FAILS;
  }

  /** What cells must be for this test. */
  String noun() {
    return kind == null ? "text" : kind.noun();
  }
}
