package dev.breadth.domain.grid;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** What a cell shows, and what its file's format takes that for. */
public record Symbol(String text, Ground ground) {
  /** The invisible character that some keyboards put after an emoji. */
  public static final String EMOJI_STYLE = "\ufe0f";

  private static final int LONGEST_NUMBER = 40;

  /** Whether a mover can stand on it. */
  public enum Ground {
    FLOOR,
    WALL,
    /** The format does not say; the user has to. */
    UNDECIDED
  }

  /** A symbol of a typed map: {@code # X x} are walls, and {@code . O o * S E T G} are floor. */
  public static Symbol typed(String text) {
    return new Symbol(
        text,
        switch (text) {
          case "#", "X", "x" -> Ground.WALL;
          case ".", "O", "o", "*", "S", "E", "T", "G" -> Ground.FLOOR;
          default -> Ground.UNDECIDED;
        });
  }

  /** Whether it could stand for open ground or an obstacle, and is no start, target or stop. */
  boolean isTerrain() {
    return ground == Ground.UNDECIDED || (ground == Ground.FLOOR && ".O".contains(text));
  }

  /**
   * The one spelling of a symbol that programs print in many: {@code 1.0}, {@code +1}, {@code
   * 1e+00} and {@code True} are all {@code 1}, and {@code Inf} and {@code Infinity} are {@code
   * inf}. Any other text only loses its {@link #EMOJI_STYLE}.
   */
  public static String plain(String text) {
    if (text.length() < 2 || text.length() > LONGEST_NUMBER) {
      return text.replace(EMOJI_STYLE, "");
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> "1";
      case "false" -> "0";
      case "inf", "+inf", "infinity", "+infinity" -> "inf";
      case "-inf", "-infinity" -> "-inf";
      case "nan", "-nan" -> "nan";
      default ->
          text.indexOf('.') >= 0
                  || text.indexOf('+') >= 0
                  || text.indexOf('-') > 0
                  || isWithExponent(text)
              ? plainNumber(text)
              : text.replace(EMOJI_STYLE, "");
    };
  }

  private static boolean isWithExponent(String text) {
    return Character.isDigit(text.charAt(0)) && (text.indexOf('e') > 0 || text.indexOf('E') > 0);
  }

  private static String plainNumber(String text) {
    if (text.chars().noneMatch(Character::isDigit)) { // A map's row may be tried as a symbol.
      return text.replace(EMOJI_STYLE, "");
    }
    try {
      BigDecimal number = new BigDecimal(text).stripTrailingZeros();
      return Math.abs((long) number.scale()) > LONGEST_NUMBER ? text : number.toPlainString();
    } catch (NumberFormatException notNumber) {
      return text.replace(EMOJI_STYLE, "");
    }
  }

  /** The number that a symbol spells, if any. */
  public static Optional<BigDecimal> number(String text) {
    if (text.isEmpty()
        || text.length() > 2 * LONGEST_NUMBER
        || !Character.isDigit(text.charAt(text.length() - 1))) {
      return Optional.empty();
    }
    try {
      return Optional.of(new BigDecimal(text));
    } catch (NumberFormatException notNumber) {
      return Optional.empty();
    }
  }
}
