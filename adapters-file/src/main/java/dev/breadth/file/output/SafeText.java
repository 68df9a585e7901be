package dev.breadth.file.output;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntPredicate;

/** Escapes names from a user's file, so that no terminal or spreadsheet takes them for commands. */
public final class SafeText {
  private SafeText() {}

  /** The text with each control character spelled out, so that no terminal obeys it. */
  public static String visible(String text) {
    return spelledOut(text, SafeText::isControl);
  }

  /** Printable ASCII is always fit. */
  static String spelledOut(String text, IntPredicate isUnfit) {
    int at = 0;
    while (at < text.length() && text.charAt(at) >= ' ' && text.charAt(at) <= '~') {
      at++;
    }
    if (at == text.length()) {
      return text;
    }
    StringBuilder shown = new StringBuilder(text.length()).append(text, 0, at);
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isUnfit.test(c)) {
        shown.append(escape(c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  /** Those that reverse the direction of the text count too. */
  static boolean isControl(int c) {
    return c < ' '
        || (c > '~' && (c < 0xA0 || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)));
  }

  static String escape(int character) {
    return "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) character);
  }

  /** The text as a CSV cell that no spreadsheet takes for a formula. Numbers stay numbers. */
  public static String cell(String text) {
    if (isWord(text)) {
      return text;
    }
    String shown = visible(text);
    // In much of the world a spreadsheet splits rows at semicolons, whatever the quotes.
    return shown.indexOf(';') < 0
        ? inert(shown)
        : Arrays.stream(shown.split(";", -1)).map(SafeText::inert).collect(joining(";"));
  }

  /** Most cells are only digits or letters, which one pass shows. */
  private static boolean isWord(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c < '0' || c > '9') && (c < 'A' || c > '~')) {
        return false;
      }
    }
    return true;
  }

  private static String inert(String text) {
    String start = text.stripLeading();
    boolean looksLikeFormula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
    return looksLikeFormula && !isSignedNumber(start) ? "'" + text : text;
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
