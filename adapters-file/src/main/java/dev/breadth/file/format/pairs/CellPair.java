package dev.breadth.file.format.pairs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Two grid cells in a loose spelling, such as {@code (3, 4) (5, 6)} or {@code 3,4,5,6}. */
final class CellPair {
  private static final String NUMBER = "([-+]?\\d++(?:\\.\\d++)?)";
  private static final String CELL =
      "[\"(\\[]*+\\h*+" + NUMBER + "[\\h,;]++" + NUMBER + "\\h*?[\")\\]]*+";
  private static final Pattern PAIR =
      Pattern.compile("\\h*+" + CELL + "(?:[\\h,;]|->)++" + CELL + "[\\h,;]*+");

  private CellPair() {}

  /** The two cells as they are spelled on the command line, if the text is such a pair. */
  static Optional<List<String>> parse(String text) {
    Matcher numbers = PAIR.matcher(text);
    return numbers.matches()
        ? Optional.of(
            List.of(
                numbers.group(1) + "," + numbers.group(2),
                numbers.group(3) + "," + numbers.group(4)))
        : Optional.empty();
  }
}
