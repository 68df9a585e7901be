package dev.breadth.domain.graph;

import dev.breadth.domain.failure.BadInputException;

/**
 * A test of one column, such as {@code amount>=1000}. The value decides how cells are compared: as
 * numbers, as ISO dates and times, or else as text, by code point. A value in quotes is text. So is
 * one with a leading zero, such as {@code 007}, unless the test is of order.
 *
 * <p>A date is its midnight, and a time without an offset is in UTC.
 */
public record Condition(String column, Comparison comparison, String value) {
  /** The longer symbols come first, since each begins with a shorter one. */
  public enum Comparison {
    NOT_EQUAL("!="),
    AT_MOST("<="),
    AT_LEAST(">="),
    EQUAL("="),
    LESS("<"),
    GREATER(">");

    private final String symbol;

    Comparison(String symbol) {
      this.symbol = symbol;
    }

    /** Whether it holds for a cell that lies below, at or above the value, as the sign says. */
    public boolean holds(int sign) {
      return switch (this) {
        case NOT_EQUAL -> sign != 0;
        case AT_MOST -> sign <= 0;
        case AT_LEAST -> sign >= 0;
        case EQUAL -> sign == 0;
        case LESS -> sign < 0;
        case GREATER -> sign > 0;
      };
    }
  }

  /**
   * Reads {@code COLUMN OPERATOR VALUE}. Spaces around the three parts are dropped.
   *
   * @throws BadInputException if it is no such test, or if its value looks like a number or date
   *     but is neither
   */
  public static Condition parse(String text) {
    for (int at = 1; at < text.length(); at++) {
      String rest = text.substring(at).replaceFirst("^==", "=").replaceFirst("^<>", "!=");
      for (Comparison comparison : Comparison.values()) {
        if (rest.startsWith(comparison.symbol)) {
          Condition condition =
              new Condition(
                  CellTest.unquoted(text.substring(0, at).strip()),
                  comparison,
                  rest.substring(comparison.symbol.length()).strip());
          CellTest.requireClear(condition);
          return condition;
        }
      }
    }
    throw new BadInputException(
        "expected a column, one of = != < <= > >=, and a value, such as 'amount>=1000'; quote it, or the shell takes < and > for itself");
  }

  @Override
  public String toString() {
    return column + comparison.symbol + value;
  }
}
