package dev.breadth.file.format.grid;

import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.Optional;

/** A line that states a map's size: its two sides in either order, or the side of a square. */
record SizeLine(Line line, long first, long second) {
  private static final int MOST_DIGITS = 18;

  static Optional<SizeLine> of(Line line) {
    List<String> words = words(line);
    if (words.isEmpty()
        || words.size() > 2
        || !isSide(words.getFirst())
        || !isSide(words.getLast())) {
      return Optional.empty();
    }
    return Optional.of(
        new SizeLine(line, Long.parseLong(words.getFirst()), Long.parseLong(words.getLast())));
  }

  static List<String> words(Line line) {
    return new Line(line.file(), line.number(), line.text().replace(',', ' ').replace(';', ' '))
        .words();
  }

  static boolean isSide(String word) {
    return isNumber(word) && word.charAt(0) != '0';
  }

  /** Whether the word is digits that fit a {@code long}. */
  static boolean isNumber(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (word.charAt(at) < '0' || word.charAt(at) > '9') {
        return false;
      }
    }
    return !word.isEmpty() && word.length() <= MOST_DIGITS;
  }

  boolean allowsColumns(int columns) {
    return first == columns || second == columns;
  }

  boolean fits(int rows, int columns) {
    return (first == rows && second == columns) || (first == columns && second == rows);
  }

  void require(int rows, int columns) {
    if (!fits(rows, columns)) {
      throw line.mistake(
          "as a size, this line says "
              + first
              + " by "
              + second
              + ", but the map below has "
              + rows
              + " rows of "
              + columns
              + " cells; mend the line or the map");
    }
  }
}
