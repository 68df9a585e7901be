package dev.breadth.file.picture.scene;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * Measures and shortens text. It is monospaced, so a layout needs no font and suits a terminal too.
 */
public final class TextMetrics {
  /** A character of a terminal, in scene units. */
  public static final int COLUMN = 8;

  public static final int ROW = 16;

  /** A column's width, as a share of the text's size. */
  public static final double ADVANCE = 0.6;

  /** The size at which a character is one {@link #COLUMN} wide. */
  public static final double BODY = COLUMN / ADVANCE;

  private TextMetrics() {}

  /** The text with all that a terminal would obey or XML forbids spelled out. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(character -> {
          if (isPrintable(character)) {
            shown.appendCodePoint(character);
          } else {
            shown.append(String.format(Locale.ROOT, "\\u%04X", character));
          }
        });
    return shown.toString();
  }

  private static boolean isPrintable(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> character != 0xFFFE && character != 0xFFFF;
    };
  }

  /** The text made printable, with its middle left out if it has more characters than given. */
  public static String label(String text, int longest) {
    String shown = printable(text);
    if (shown.codePointCount(0, shown.length()) <= longest) {
      return shown;
    }
    int kept = (longest - 3) / 2;
    return shown.substring(0, shown.offsetByCodePoints(0, kept))
        + "..."
        + shown.substring(shown.offsetByCodePoints(shown.length(), -kept));
  }

  /** Two for East Asian scripts and emoji, none for an accent, else one. */
  public static int columns(int character) {
    if (Character.getType(character) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean isWide =
        (character >= 0x2E80 && character <= 0xD7A3)
            || (character >= 0xF900 && character <= 0xFAFF)
            || (character >= 0xFF01 && character <= 0xFF60)
            || character >= 0x1F300;
    return isWide ? 2 : 1;
  }

  public static double width(String text, double size) {
    return text.codePoints().map(TextMetrics::columns).sum() * size * ADVANCE;
  }

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Such as {@code 1 step} or {@code 1,200 steps}. */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** A cost to six digits, or whole if it has more. */
  public static String cost(BigDecimal cost) {
    BigDecimal shown = cost.round(new MathContext(6)).stripTrailingZeros();
    return shown.scale() > 0
        ? shown.toPlainString()
        : number(cost.setScale(0, RoundingMode.HALF_UP).longValue());
  }
}
