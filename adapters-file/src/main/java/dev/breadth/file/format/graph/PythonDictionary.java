package dev.breadth.file.format.graph;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads the attributes that NetworkX writes after an edge, such as <code>
 * {'weight': 3, 'kind': 'road'}</code>.
 */
final class PythonDictionary {
  private PythonDictionary() {}

  /**
   * The values of the outermost dictionary by their keys. A value in brackets is given as it is
   * written.
   */
  static Map<String, String> parse(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int at = 1; at < text.length(); ) {
      int colon = skip(text, at, ':');
      int end = skip(text, colon + 1, ',');
      if (colon < end && text.charAt(colon) == ':') {
        values.put(plain(text.substring(at, colon)), plain(text.substring(colon + 1, end)));
      }
      at = end + 1;
    }
    return values;
  }

  /** The position of the next {@code stop} or closing bracket, outside any quotes and brackets. */
  private static int skip(String text, int begin, char stop) {
    int depth = 0;
    char quote = 0;
    for (int at = begin; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quote != 0) {
        at += c == '\\' ? 1 : 0;
        quote = c == quote ? 0 : quote;
      } else if (c == '\'' || c == '"') {
        quote = c;
      } else if ("{[(".indexOf(c) >= 0) {
        depth++;
      } else if ((c == stop && depth == 0) || ("}])".indexOf(c) >= 0 && depth-- == 0)) {
        return at;
      }
    }
    return text.length();
  }

  /**
   * NumPy prints a number as {@code np.float64(1.5)}, and pandas a time as {@code
   * Timestamp('...')}.
   */
  private static String plain(String spelled) {
    String value = spelled.strip();
    if ((value.startsWith("np.") || value.startsWith("Timestamp(")) && value.endsWith(")")) {
      value = value.substring(value.indexOf('(') + 1, value.length() - 1);
    }
    boolean isQuoted =
        value.length() > 1
            && "'\"".indexOf(value.charAt(0)) >= 0
            && value.charAt(0) == value.charAt(value.length() - 1);
    return !isQuoted
        ? value
        : value.indexOf('\\') < 0
            ? value.substring(1, value.length() - 1)
            : value.substring(1, value.length() - 1).replaceAll("\\\\([\\\\'\"])", "$1");
  }
}
