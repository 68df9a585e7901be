package dev.breadth.file.format.grid;

import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.spi.input.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How the cells of a typed row are set apart. The first rows of a file settle it for all. */
sealed interface RowStyle {
  List<String> cells(Line line);

  /** Adds the line's row, if it holds one. */
  default void add(Line line, GridBuilder grid) {
    List<String> cells = cells(line);
    if (!cells.isEmpty()) {
      grid.addRow(cells);
    }
  }

  static RowStyle of(List<Line> sample) {
    for (char separator : ",;\t".toCharArray()) {
      if (Separated.fits(sample, separator)) {
        return Separated.of(sample, separator);
      }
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
      int indent = Integer.MAX_VALUE;
      int end = 0;
      boolean hasSpaces = false;
      for (Line line : sample) {
        String text = line.text().stripTrailing();
        indent = Math.min(indent, text.length() - text.stripLeading().length());
        end = Math.max(end, text.length());
        hasSpaces |= text.stripLeading().indexOf(' ') >= 0;
      }
      return new Packed(indent, hasSpaces ? end - indent : 0);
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
    public void add(Line line, GridBuilder grid) {
      grid.addRow(row(line));
    }
  }

  /** Cells with blanks between them. */
  record Spaced() implements RowStyle {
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
          boolean isNumber = SizeLine.isNumber(word.startsWith("-") ? word.substring(1) : word);
          if (word.codePointCount(0, word.length()) > 1) {
            if (!isNumber) {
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

    /** With a stray space or two, rows differ in length, as the rows of a maze cannot. */
    private static boolean haveEqualCounts(List<Line> sample) {
      return sample.stream().map(line -> line.words().size()).distinct().count() == 1
          && sample.stream().map(line -> line.text().strip().length()).distinct().count() > 1;
    }

    @Override
    public List<String> cells(Line line) {
      return line.words();
    }
  }

  /**
   * Cells as a spreadsheet saves them.
   *
   * @param hasEmptyCells whether empty cells are part of the map, rather than padding around it
   */
  record Separated(char separator, boolean hasEmptyCells) implements RowStyle {
    static boolean fits(List<Line> sample, char separator) {
      return sample.stream().filter(line -> line.text().strip().indexOf(separator) >= 0).count() * 2
          > sample.size();
    }

    static Separated of(List<Line> sample, char separator) {
      Separated trimming = new Separated(separator, false);
      List<List<String>> rows = sample.stream().map(trimming::cells).toList();
      return new Separated(separator, rows.stream().anyMatch(row -> row.contains("")));
    }

    @Override
    public List<String> cells(Line line) {
      List<String> cells = new ArrayList<>();
      String text = line.text();
      for (int begin = 0, end; begin <= text.length(); begin = end + 1) {
        end = text.indexOf(separator, begin);
        end = end < 0 ? text.length() : end;
        cells.add(unquoted(text.substring(begin, end).strip()));
      }
      while (!hasEmptyCells && !cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
        cells.remove(cells.size() - 1);
      }
      return cells;
    }

    private static String unquoted(String cell) {
      boolean isQuoted =
          cell.length() >= 2
              && "\"'".indexOf(cell.charAt(0)) >= 0
              && cell.endsWith(cell.substring(0, 1));
      return isQuoted ? cell.substring(1, cell.length() - 1) : cell;
    }
  }
}
