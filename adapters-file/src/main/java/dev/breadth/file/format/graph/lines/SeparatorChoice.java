package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import java.util.List;
import java.util.Optional;

/** Tells from the first rows of a file what separates its names. */
final class SeparatorChoice {
  private static final List<Separator> MARKS =
      List.of(Separator.SEMICOLON, Separator.COMMA, Separator.BAR);

  static final String TABS_OR_BLANKS =
      "it has both tabs and spaces; give --separator tab if names have spaces in them, or else --separator blank";

  private SeparatorChoice() {}

  /** The separator that gives the evenest rows. Blanks count only if no other splits a row. */
  static Separator ofTable(Top top) {
    Separator best = Separator.BLANK;
    long bestScore = 0;
    for (Separator separator : Separator.USUAL) {
      long score = separator == Separator.BLANK ? 0 : top.sample(separator).evenness();
      if (score > bestScore) {
        best = separator;
        bestScore = score;
      }
    }
    return best;
  }

  /**
   * A comma, semicolon or bar that the names would hold if blanks parted them, and that splits at
   * least {@code share} of the lines. Names such as {@code 3,4} and {@code (3, 4)} are coordinates,
   * and do not count.
   */
  static Optional<Separator> withinNames(Top top, double share) {
    RowSample words = top.sample(Separator.BLANK);
    boolean hasBlanks = splitRows(words) > 0;
    boolean hasCoordinates =
        hasBlanks && words.column(0).stream().anyMatch(SeparatorChoice::isCoordinates);
    Separator best = null;
    int most = 0;
    for (Separator separator : MARKS) {
      int count = 0;
      for (TextRow row : words.rows()) {
        count += holds(row, separator, hasCoordinates) ? 1 : 0;
      }
      if (count > most && splitRows(top.sample(separator)) >= share * words.rows().size()) {
        best = separator;
        most = count;
      }
    }
    return Optional.ofNullable(best);
  }

  private static boolean holds(TextRow row, Separator separator, boolean hasCoordinates) {
    for (int column = 0; column < row.cells().size(); column++) {
      String word = row.cell(column);
      if (column > 1 && word.startsWith("{")) {
        return false;
      }
      boolean isCoordinates =
          word.startsWith("(")
              || (column > 1 && Values.isNumberOrTime(word))
              || (hasCoordinates && isCoordinates(word));
      if (word.indexOf(separator.character) >= 0 && !isCoordinates) {
        return true;
      }
    }
    return false;
  }

  private static boolean isCoordinates(String word) {
    return word.indexOf(',') > 0 && word.matches("-?\\d+(\\.\\d+)?(,-?\\d+(\\.\\d+)?){1,2}");
  }

  private static long splitRows(RowSample sample) {
    return sample.rows().stream().filter(row -> row.cells().size() > 1).count();
  }

  /** Whether the rows have tabs, and the same number of them. */
  static boolean hasEvenTabs(Top top) {
    List<TextRow> rows = top.sample(Separator.TAB).rows();
    return !rows.isEmpty()
        && rows.getFirst().cells().size() > 1
        && rows.stream()
            .allMatch(
                row -> row.cells().size() <= rows.getFirst().cells().size() && row.filled() > 0)
        && 2 * splitRows(top.sample(Separator.TAB)) > rows.size();
  }

  /** The first row with tabs whose first {@code columns} cells hold a name of several words. */
  static Optional<TextRow> rowWithTabsAndSpaces(Top top, int columns) {
    for (TextRow row : top.sample(Separator.TAB).rows()) {
      for (String cell :
          row.cells()
              .subList(0, row.cells().size() > 1 ? Math.min(columns, row.cells().size()) : 0)) {
        if (hasSpacedName(cell)) {
          return Optional.of(row);
        }
      }
    }
    return Optional.empty();
  }

  /** Numbers, tuples and comments with spaces in them mean the same whatever the separator. */
  private static boolean hasSpacedName(String cell) {
    return cell.contains(" ")
        && !cell.contains(" #")
        && "({#".indexOf(cell.charAt(0)) < 0
        && !Values.isNumberOrTime(cell);
  }
}
