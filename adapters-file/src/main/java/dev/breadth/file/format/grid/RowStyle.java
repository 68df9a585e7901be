package dev.breadth.file.format.grid;

import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How the cells of a row of text are separated. The first rows of a file decide it for all. */
sealed interface RowStyle {
  List<String> cells(Line line);

  /** Adds the line's row, if it holds one. A blank line does if it spells a whole row of cells. */
  default void add(Line line, RowSink grid) {
    List<String> cells = cells(line);
    if (line.text().isBlank() ? cells.size() == width() : !cells.isEmpty()) {
      grid.addRow(cells);
    }
  }

  /** How many cells make a blank line a row; negative if blanks are no cells. */
  default int width() {
    return -1;
  }

  static RowStyle of(List<Line> sample) {
    // Where semicolons part the cells, a comma is a decimal point.
    boolean hasSemicolons =
        sample.stream()
            .allMatch(line ->
                line.text().indexOf(';') >= 0
                    && line.text().indexOf(';') < line.text().lastIndexOf(','));
    for (char separator : (hasSemicolons ? ";" : ",;\t").toCharArray()) {
      if (Separated.fits(sample, separator)) {
        return Separated.of(sample, separator);
      }
    }
    // A bar is also the wall of a drawn maze, so it parts only numbers.
    if (Separated.fits(sample, '|') && Separated.of(sample, '|').holdsOnlyNumbers(sample)) {
      return Separated.of(sample, '|');
    }
    return Spaced.fits(sample) ? new Spaced() : Packed.of(sample);
  }

  /**
   * One character a cell.
   *
   * @param widthWithSpaces if spaces are cells, as in a drawn maze, the map's width; otherwise 0
   */
  record Packed(int indent, int widthWithSpaces) implements RowStyle {
    static Packed of(List<Line> sample) {
      return of(sample, sample.stream().anyMatch(line -> line.text().strip().contains(" ")));
    }

    private static Packed of(List<Line> sample, boolean hasSpaces) {
      int indent = Integer.MAX_VALUE;
      int end = 0;
      for (Line line : sample) {
        String text = line.text().stripTrailing();
        indent = Math.min(indent, text.length() - text.stripLeading().length());
        end = Math.max(end, text.length());
      }
      return new Packed(indent, hasSpaces ? end - indent : 0);
    }

    /**
     * The style of lines that spaces fill up to one length, if nothing else in them could be the
     * floor. A whole row of spaces shows that those at the sides are cells too.
     */
    static Optional<RowStyle> ofDrawing(List<Line> sample, List<Line> blanks) {
      int length = sample.getFirst().text().length();
      if (!sample.stream()
          .allMatch(line -> line.text().length() == length && needsSpacesAsFloor(line))) {
        return Optional.empty();
      }
      boolean isRagged =
          sample.stream()
                  .map(line ->
                      List.of(
                          line.text().stripLeading().length(),
                          line.text().stripTrailing().length()))
                  .distinct()
                  .count()
              > 1;
      boolean hasBlankRow =
          blanks.stream().anyMatch(line -> line.text().equals(" ".repeat(length)));
      if (hasBlankRow
          && (isRagged
              || (sample.stream().anyMatch(line -> line.text().contains(" "))
                  && !Spaced.fits(sample)))) {
        return Optional.of(new Packed(0, length));
      }
      return isRagged ? Optional.of(of(sample, /* hasSpaces= */ true)) : Optional.empty();
    }

    static boolean needsSpacesAsFloor(Line line) {
      return line.text().indexOf('\t') < 0
          && line.words().stream()
              .flatMapToInt(word -> Symbol.plain(word).chars())
              .noneMatch(c -> Character.isDigit(c) || ".O,;".indexOf(c) >= 0);
    }

    private String row(Line line) {
      String text = line.text();
      if (widthWithSpaces == 0 || !text.substring(0, Math.min(indent, text.length())).isBlank()) {
        return text.strip();
      }
      int end =
          Math.max(
              text.stripTrailing().length(), Math.min(text.length(), indent + widthWithSpaces));
      return text.substring(indent, end);
    }

    @Override
    public List<String> cells(Line line) {
      return row(line).codePoints().mapToObj(Character::toString).toList();
    }

    @Override
    public void add(Line line, RowSink grid) {
      boolean isWholeRow = widthWithSpaces > 0 && line.text().length() == indent + widthWithSpaces;
      if (isWholeRow || !line.text().isBlank()) {
        grid.addRow(row(line));
      }
    }
  }

  /** Cells with blanks between them. */
  record Spaced() implements RowStyle {
    /** A point needs digits on both sides, since it is also the symbol for floor. */
    private static final Pattern NUMBER =
        Pattern.compile("-?(\\d+(\\.\\d+)?([eE][-+]?\\d+)?|inf)|nan|NA|N/A|<NA>|NULL");

    private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z]+");

    /**
     * Spaces separate if they are regular, or line up numbers; otherwise they are cells of a maze.
     */
    static boolean fits(List<Line> sample) {
      Set<Integer> gaps = new HashSet<>();
      boolean hasLongWords = false;
      boolean areAllNumbers = true;
      for (Line line : sample) {
        int end = 0;
        for (String word : line.words()) {
          boolean isNumber = isNumber(Symbol.plain(word));
          if (word.codePointCount(0, word.length()) > 1) {
            if (!isNumber && !isWord(word) && unquoted(word).equals(word)) {
              return false;
            }
            hasLongWords = true;
          }
          areAllNumbers &= isNumber;
          int begin = line.text().indexOf(word, end);
          if (end > 0) {
            gaps.add(begin - end);
          }
          end = begin + word.length();
        }
      }
      return gaps.size() == 1
          || (!gaps.isEmpty() && (hasLongWords || areAllNumbers || haveEqualCounts(sample)));
    }

    private static boolean isNumber(String word) {
      return NUMBER.matcher(word).matches();
    }

    /** A word such as {@code None} has more different letters than a stretch of a maze's wall. */
    private static boolean isWord(String text) {
      return WORD.matcher(text).matches() && text.chars().distinct().count() > 2;
    }

    /** With a stray space or two, rows differ in length, as the rows of a maze cannot. */
    private static boolean haveEqualCounts(List<Line> sample) {
      return sample.stream().map(line -> line.words().size()).distinct().count() == 1
          && sample.stream().map(line -> line.text().strip().length()).distinct().count() > 1;
    }

    @Override
    public List<String> cells(Line line) {
      List<String> cells = line.words();
      cells.replaceAll(RowStyle::unquoted);
      return cells;
    }
  }

  /**
   * Cells as a spreadsheet saves them.
   *
   * @param margin how many empty cells pad each row at its left
   * @param width if empty cells are part of the map, its width; -1 if they are padding around it
   */
  record Separated(char separator, int margin, int width) implements RowStyle {
    static boolean fits(List<Line> sample, char separator) {
      long inside =
          sample.stream().filter(line -> line.text().strip().indexOf(separator) >= 0).count();
      // In a sparse sheet most tabs are at the ends of lines, but every line has as many.
      boolean isSparse =
          inside > 0
              || sample.stream()
                  .allMatch(
                      line -> line.text().strip().length() == 1 && count(line, separator) > 0);
      return inside * 2 > sample.size()
          || (isSparse
              && sample.stream().map(line -> count(line, separator)).distinct().count() == 1);
    }

    private static long count(Line line, char separator) {
      return line.text().chars().filter(c -> c == separator).count();
    }

    static Separated of(List<Line> sample, char separator) {
      Separated trimming = new Separated(separator, 0, -1);
      List<List<String>> rows =
          sample.stream().map(trimming::cells).filter(row -> !row.isEmpty()).toList();
      int margin = rows.stream().mapToInt(Separated::emptyAtLeft).min().orElse(0);
      // Empty cells are the floor if they lie within the map, or if nothing else could be.
      boolean areEmptyCellsFloor =
          rows.stream().anyMatch(row -> row.lastIndexOf("") >= margin)
              || rows.stream().flatMap(List::stream).allMatch("#XxSETGo*"::contains);
      return areEmptyCellsFloor
          ? new Separated(separator, 0, (int) count(sample.getFirst(), separator) + 1)
          : new Separated(separator, margin, -1);
    }

    private static int emptyAtLeft(List<String> row) {
      return (int) row.stream().takeWhile(String::isEmpty).count();
    }

    private boolean holdsOnlyNumbers(List<Line> sample) {
      return sample.stream()
          .flatMap(line -> cells(line).stream())
          .allMatch(cell -> Spaced.isNumber(Symbol.plain(cell)));
    }

    @Override
    public List<String> cells(Line line) {
      List<String> cells = new ArrayList<>();
      String text = line.text();
      for (int begin = 0, end; begin <= text.length(); begin = end + 1) {
        end = text.indexOf(separator, begin);
        end = end < 0 ? text.length() : end;
        String cell = unquoted(text.substring(begin, end).strip());
        cells.add(cell.length() > 1 ? cell.replace(',', '.') : cell);
      }
      while (width < 0 && !cells.isEmpty() && cells.getLast().isEmpty()) {
        cells.removeLast();
      }
      return cells.subList(Math.min(margin, emptyAtLeft(cells)), cells.size());
    }
  }

  private static String unquoted(String cell) {
    boolean isQuoted =
        cell.length() >= 2
            && "\"'".indexOf(cell.charAt(0)) >= 0
            && cell.endsWith(cell.substring(0, 1));
    return isQuoted ? cell.substring(1, cell.length() - 1) : cell;
  }
}
