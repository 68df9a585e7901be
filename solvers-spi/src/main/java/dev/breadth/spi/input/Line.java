package dev.breadth.spi.input;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of a text file, without its line end.
 *
 * @param number from 1
 */
public record Line(String file, long number, String text) {
  /** The failure to throw for a mistake on this line. */
  public BadInputException mistake(String problem) {
    return BadInputException.at(file, number, problem);
  }

  /** The runs of characters between blanks. */
  public List<String> words() {
    List<String> words = new ArrayList<>(2);
    int begin = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || isBlank(text.charAt(end))) {
        if (end > begin) {
          words.add(text.substring(begin, end));
        }
        begin = end + 1;
      }
    }
    return words;
  }

  /** Whether a character parts words. Text copied from a web page has no-break spaces. */
  public static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00a0';
  }
}
