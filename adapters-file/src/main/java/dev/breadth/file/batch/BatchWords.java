package dev.breadth.file.batch;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.List;

/** Splits a batch line into words. Quotes group; a backslash is ordinary, so Windows paths work. */
final class BatchWords {
  private BatchWords() {}

  static boolean isSkipped(String text) {
    return text.isBlank() || text.stripLeading().startsWith("#");
  }

  static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    for (int at = 0; at < text.length(); at++) {
      if (!Line.isBlank(text.charAt(at))) {
        at = addWord(text, at, words);
      }
    }
    return words;
  }

  private static int addWord(String text, int begin, List<String> words) {
    String quoted = "";
    int plain = begin;
    int at = begin;
    for (; at < text.length() && !Line.isBlank(text.charAt(at)); at++) {
      char c = text.charAt(at);
      if (c == '"' || c == '\'') {
        int close = text.indexOf(c, at + 1);
        if (close < 0) {
          throw new BadInputException(
              "a "
                  + c
                  + " is not closed; to use one in a name, put the name in the other kind of quotes");
        }
        quoted += text.substring(plain, at) + text.substring(at + 1, close);
        at = close;
        plain = close + 1;
      }
    }
    words.add(quoted.concat(text.substring(plain, at)));
    return at;
  }
}
