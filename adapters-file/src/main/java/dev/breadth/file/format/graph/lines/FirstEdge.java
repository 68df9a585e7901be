package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.file.format.csv.EndColumns;
import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The first line of an edge list, which shows when the file may be something else. */
final class FirstEdge {
  private static final String OR_AS_IT_IS = ", or give --input-format edges to read it as it is";

  private static final String LIKE_HEADER = "looks like a header; put # before it";

  /** Words that stand in for a number. */
  private static final Set<String> NO_NUMBERS =
      Set.of("na", "nan", "n/a", "inf", "infinity", "none", "null", "unknown");

  private final Line line;
  private final List<String> words;
  private final int columns;

  FirstEdge(Line line) {
    this.line = line;
    this.words = line.words();
    int count = Math.min(2, words.size());
    while (count < words.size() && !EdgeLines.endsColumns(words.get(count).charAt(0))) {
      count++;
    }
    this.columns = count;
    if (line.text().indexOf('\ufffd') >= 0 || line.text().indexOf('\0') >= 0) {
      throw line.mistake(BadInputException.NOT_TEXT);
    }
    if (count < 2 || words.get(1).equals("#")) {
      throw line.mistake(EdgeLines.oneName(line.text()));
    }
  }

  Line line() {
    return line;
  }

  String name(int end) {
    return words.get(end);
  }

  int columns() {
    return columns;
  }

  boolean hasWeight() {
    return columns > 2 || line.text().contains("'weight'");
  }

  /** Refuses a line whose first two words are unlikely to be the names that were meant. */
  void requirePlainNames() {
    String from = name(0);
    if (from.endsWith(",")
        || from.endsWith(";")
        || hasSpaceInCell()
        || commas(from) > Math.max(1, commas(name(1)))) {
      throw ambiguous("looks like a row of a table; give --input-format csv --columns 1,2");
    }
    if (from.startsWith("\"") && !from.endsWith("\"")) {
      throw ambiguous("has a name in quotes, but blanks part names here; save the file as CSV");
    }
    if (from.endsWith(":")) {
      throw ambiguous("looks like a vertex and its neighbors; remove the colons");
    }
    if (columns > 2 && List.of("|", "-", "--", "->", "-->", "<->", "=>", "→").contains(name(1))) {
      throw ambiguous("has an arrow or a bar where a name is due; leave just two names a line");
    }
    if (name(1).equals("=") && words.size() > 2) {
      throw ambiguous("looks like a line of a program; leave just what follows the =");
    }
  }

  private static long commas(String name) {
    return name.chars().filter(c -> c == ',' || c == ';').count();
  }

  /** Refuses a line that names the columns of the words below it. */
  void requireNoHeaderOf(List<String> below) {
    boolean namesWeight =
        columns > 2
            && Character.isLetter(name(0).charAt(0))
            && below.size() == columns
            && isWord(words.get(columns - 1))
            && SizeHeader.count(below.get(columns - 1).replace(".", "")) >= 0;
    if (namesWeight || EndColumns.sure(words.subList(0, 2)).isPresent()) {
      throw ambiguous(
          below.size() == words.size() + 1
              ? "looks like a header over numbered rows; leave out both it and the numbers"
              : LIKE_HEADER);
    }
  }

  private static boolean isWord(String text) {
    return Character.isLetter(text.charAt(0))
        && !NO_NUMBERS.contains(text.toLowerCase(Locale.ROOT));
  }

  /** Refuses words above nothing but numbers, and a square of 0s and 1s. */
  void requireNamesLike(EdgeList rest) {
    if (rest.size() < 2 || !rest.hasOnlyNumbers(0, Long.MAX_VALUE)) {
      return;
    }
    if (!Character.isDigit(name(0).charAt(0)) && Character.isLetter(name(1).charAt(0))) {
      throw ambiguous(LIKE_HEADER);
    }
    if (rest.size() + 1 == columns && rest.hasOnlyNumbers(0, 1)) {
      throw ambiguous("looks like a row of a matrix; give --input-format matrix");
    }
  }

  /** Refuses a first line that may as well be {@code N M} for the lines after it. */
  void requireNoSizeHeader(EdgeList rest) {
    long vertices = SizeHeader.count(name(0));
    if (vertices > 0
        && SizeHeader.count(name(1)) == rest.size()
        && (rest.hasOnlyNumbers(1, vertices) || rest.hasOnlyNumbers(0, vertices - 1))) {
      throw line.mistake(
          BadInputException.quote(line.text().strip())
              + " may be an edge, or the numbers of vertices and edges;"
              + " give --input-format edges or --input-format contest");
    }
  }

  /** Whether tabs part the columns and one of the first two is a name of several words. */
  private boolean hasSpaceInCell() {
    String[] cells = line.text().strip().split("\t", 3);
    return cells.length > 1
        && SizeHeader.count(name(0)) < 0
        && columns > 2
        && (cells[0].strip().contains(" ") || cells[1].strip().contains(" "));
  }

  private BadInputException ambiguous(String problem) {
    return line.mistake(BadInputException.quote(line.text().strip()) + " " + problem + OR_AS_IT_IS);
  }
}
