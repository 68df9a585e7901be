package dev.breadth.file.output;

import java.util.HexFormat;

/** Keeps names from a user's file as mere text, wherever they are shown. */
public final class SafeText {
  private SafeText() {}

  /** The text with each control character spelled out, so that no terminal obeys it. */
  public static String visible(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isISOControl(text.charAt(at))) {
        StringBuilder shown = new StringBuilder();
        text.chars()
            .forEach(
                c -> shown.append(Character.isISOControl(c) ? escape(c) : Character.toString(c)));
        return shown.toString();
      }
    }
    return text;
  }

  static String escape(int character) {
    return "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) character);
  }

  /** The text as a CSV cell that no spreadsheet takes for a formula. Numbers stay numbers. */
  static String cell(String text) {
    String shown = visible(text);
    String start = shown.stripLeading();
    boolean looksLikeFormula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return looksLikeFormula && !isSignedNumber(start) ? "'" + shown : shown;
  }

  private static boolean isSignedNumber(String text) {
    int points = 0;
    for (int at = 1; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '.' ? ++points > 1 : c < '0' || c > '9') {
        return false;
      }
    }
    return text.length() > 1 + points && (text.charAt(0) == '-' || text.charAt(0) == '+');
  }
}
