package dev.breadth.file.format.grid;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rows as a program prints or declares them: a list of lists, a list a line, or a list of strings.
 */
final class BracketedRows {
  private static final String OPENERS = "[({";
  private static final String CLOSERS = "])}";
  private static final String QUOTES = "'\"";
  private static final String WORD_ENDS = OPENERS + CLOSERS + QUOTES + ",;";

  /** What may come before the list, as in {@code maze = np.array(}. */
  private static final Pattern PREFIX =
      Pattern.compile("\\s*(\\w[\\w\\[\\] ]{0,80}=\\s*)?((np\\.|numpy\\.)?array\\()?");

  private final RowSink grid;
  private final RowSpacing spacing;
  private final Optional<FloorBlocks> floors;
  private final List<String> cells = new ArrayList<>();
  private final List<Line> spacedStrings = new ArrayList<>();
  private @Nullable Line listStart;
  private int outerLists;
  private int depth;
  private boolean isNested;
  private boolean isInnermost;
  private boolean hasLongString;
  private boolean isFirstLine = true;

  BracketedRows(RowSink grid, RowSpacing spacing, Optional<FloorBlocks> floors) {
    this.floors = floors;
    this.grid = grid;
    this.spacing = spacing;
  }

  static boolean begins(Line line) {
    if (line.text().indexOf('[') < 0
        && line.text().indexOf('{') < 0
        && line.text().indexOf('(') < 0) {
      return false;
    }
    String text = withoutPrefix(line.text()).strip();
    if (text.isEmpty() || OPENERS.indexOf(text.charAt(0)) < 0) {
      return false;
    }
    String inside = text.substring(1).strip();
    return inside.isEmpty()
        || (OPENERS + QUOTES).indexOf(inside.charAt(0)) >= 0
        || inside.contains(",")
        || inside.contains(" ");
  }

  private static String withoutPrefix(String text) {
    Matcher prefix = PREFIX.matcher(text);
    return prefix.lookingAt() ? text.substring(prefix.end()) : text;
  }

  void add(Line line) {
    if (line.text().isBlank()) {
      return;
    }
    String text = isFirstLine ? withoutPrefix(line.text()) : line.text();
    isFirstLine = false;
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (OPENERS.indexOf(c) >= 0) {
        open(line);
        at++;
      } else if (CLOSERS.indexOf(c) >= 0) {
        close(c, line);
        at++;
      } else if (QUOTES.indexOf(c) >= 0) {
        at = readString(text, at);
      } else if (c == ',' || c == ';' || Character.isSpaceChar(c) || c < ' ') {
        at++;
      } else if ((c == '#' || text.startsWith("//", at)) && (!isInnermost || hasLongString)) {
        return; // A comment; within a row, # is a wall.
      } else if (depth == 0 && text.startsWith("dtype=", at)) {
        return; // NumPy's note after the array.
      } else {
        at = readWord(text, at);
      }
    }
  }

  private void open(Line line) {
    if (!cells.isEmpty() || depth == (floors.isPresent() ? 3 : 2)) {
      throw new BadInputException(
          "a row may hold only symbols, not another list"
              + (cells.isEmpty() && floors.isEmpty()
                  ? "; for a list of floors, give --floors"
                  : ""));
    }
    listStart = depth == 0 ? line : listStart;
    isNested = ++depth >= 2;
    isInnermost = true;
  }

  private void close(char closer, Line line) {
    if (depth == 0) {
      if (closer == ')') {
        return; // It ends array(.
      }
      throw new BadInputException("this " + closer + " closes no list");
    }
    boolean holdsStrings =
        hasLongString && (!isNested || cells.size() == 1 || (floors.isPresent() && depth == 2));
    if (holdsStrings) {
      addStrings(line);
    } else if (isInnermost) {
      grid.addRow(cells);
    }
    if (!isInnermost || (holdsStrings && cells.size() > 1)) {
      floors.ifPresent(blocks -> blocks.endList(grid.rows()));
    }
    cells.clear();
    depth--;
    isInnermost = false;
    hasLongString = false;
    if (depth == 0) {
      endOuterList(line);
    }
  }

  /** Strings are rows. Their spaces are cells, unless they just part symbols that include floor. */
  private void addStrings(Line line) {
    List<Line> rows = cells.stream().map(row -> new Line(line.file(), line.number(), row)).toList();
    if (!isNested
        && RowStyle.Spaced.fits(rows)
        && !rows.stream().allMatch(RowStyle.Packed::needsSpacesAsFloor)) {
      spacedStrings.addAll(rows);
      rows.forEach(row -> grid.addRow(row.words()));
    } else {
      cells.forEach(grid::addRow);
    }
  }

  /** Either one list holds the whole map, or each holds one row. */
  private void endOuterList(Line line) {
    if (++outerLists > 1 && grid.rows() != outerLists && floors.isEmpty()) {
      throw new BadInputException(
          "a second block of rows ends here; give --floors if the blocks are floors, or each map a file of its own, or if this is one map, put its rows in one list");
    }
    spacing.add(requireNonNull(listStart), line);
  }

  private int readString(String text, int begin) {
    int end = text.indexOf(text.charAt(begin), begin + 1);
    if (end < 0) {
      throw new BadInputException("a quote is not closed");
    }
    String cell = text.substring(begin + 1, end);
    hasLongString |= cell.codePointCount(0, cell.length()) > 1;
    addCell(cell);
    return end + 1;
  }

  private int readWord(String text, int begin) {
    int end = begin + 1;
    while (end < text.length()
        && text.charAt(end) > ' '
        && WORD_ENDS.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    String word = text.substring(begin, end);
    if (word.equals("...")) {
      throw new BadInputException(
          "'...' stands for cells that were left out when this was printed; save the whole array");
    }
    addCell(word);
    return end;
  }

  private void addCell(String cell) {
    if (!isInnermost) {
      throw new BadInputException(
          BadInputException.quote(cell) + " stands outside the rows; remove it");
    }
    if (cells.size() == Grid.LONGEST_SIDE) {
      throw new BadInputException("a list is longer than the limit of " + Grid.LONGEST_SIDE);
    }
    cells.add(cell);
  }

  void finish(String file) {
    if (depth > 0) {
      throw new BadInputException(file + ": a list is not closed; the file may be cut off");
    }
    StaggeredRows.refuse(spacedStrings, new RowStyle.Spaced());
  }
}
