package dev.breadth.domain.grid;

import java.math.BigDecimal;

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

  /**
   * The one spelling of a symbol that programs print in many: {@code 1.0}, {@code 1.}, {@code
   * 1.0e+00} and {@code True} are all {@code 1}. Any other text only loses its {@link
   * #EMOJI_STYLE}.
   */
  public static String plain(String text) {
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return text.equalsIgnoreCase("true") ? "1" : "0";
    }
    if (text.indexOf('.') < 0 || text.length() < 2 || text.length() > LONGEST_NUMBER) {
      return text.replace(EMOJI_STYLE, "");
    }
    try {
      BigDecimal number = new BigDecimal(text).stripTrailingZeros();
      return Math.abs((long) number.scale()) > LONGEST_NUMBER ? text : number.toPlainString();
    } catch (NumberFormatException notNumber) {
      return text;
    }
  }
}
