package dev.breadth.spi.judge;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * How a problem spells its map, and the limits on it.
 *
 * @param marks the symbols other than floor and wall
 */
public record BoardLayout(
    Order order, int leastSide, int mostSide, char floor, char wall, List<Mark> marks) {
  /** Which side the size line gives first. */
  public enum Order {
    HEIGHT_FIRST,
    WIDTH_FIRST
  }

  /** A symbol, and how often a map may show it. */
  public record Mark(char symbol, int least, int most) {
    public static Mark once(char symbol) {
      return new Mark(symbol, 1, 1);
    }

    public static Mark atLeast(int least, char symbol) {
      return new Mark(symbol, least, Integer.MAX_VALUE);
    }

    private String rule() {
      return least == most
          ? "exactly " + least
          : most == Integer.MAX_VALUE ? "at least " + least : least + " to " + most;
    }
  }

  /** The sides of a map. */
  public record Size(int height, int width) {}

  /** Reads a size line and its packed rows. */
  public Board read(Tokens tokens) {
    return readRows(tokens, readSize(tokens));
  }

  public Size readSize(Tokens tokens) {
    boolean isWidthFirst = order == Order.WIDTH_FIRST;
    int first = tokens.number(isWidthFirst ? "the width" : "the height", leastSide, mostSide);
    int second = tokens.number(isWidthFirst ? "the height" : "the width", leastSide, mostSide);
    return isWidthFirst ? new Size(second, first) : new Size(first, second);
  }

  /** Reads packed rows. */
  public Board readRows(Tokens tokens, Size size) {
    List<String> rows = new ArrayList<>();
    int[] counts = new int[marks.size()];
    while (rows.size() < size.height()) {
      String row = tokens.word("row " + (rows.size() + 1) + " of " + size.height());
      requireWidth(tokens, row.codePointCount(0, row.length()), size);
      for (int column = 0; column < row.length(); column++) {
        if (row.charAt(column) != floor && row.charAt(column) != wall) {
          count(tokens, row.codePointAt(column), counts);
        }
      }
      rows.add(row);
    }
    for (int index = 0; index < counts.length; index++) {
      if (counts[index] < marks.get(index).least()) {
        throw miscount(tokens, "the map that ends here has too few", marks.get(index));
      }
    }
    return new Board(rows);
  }

  /** Refuses a row of {@code cells} cells unless the size calls for that many. */
  public void requireWidth(Tokens tokens, int cells, Size size) {
    if (cells != size.width()) {
      throw tokens.mistake(
          "the map is "
              + size.width()
              + " cells wide, but this row has "
              + cells
              + "; "
              + (cells == 1 ? "check for spaces between its cells, " : "")
              + "correct the row, or the size line, which gives the "
              + (order == Order.WIDTH_FIRST ? "width" : "height")
              + " first");
    }
  }

  private void count(Tokens tokens, int symbol, int[] counts) {
    for (int index = 0; index < counts.length; index++) {
      if (marks.get(index).symbol() == symbol) {
        if (++counts[index] > marks.get(index).most()) {
          throw miscount(tokens, "this row has one too many", marks.get(index));
        }
        return;
      }
    }
    String others = marks.stream().map(mark -> " " + mark.symbol()).collect(joining());
    throw tokens.mistake(
        BadInputException.quote(Character.toString(symbol))
            + " is no symbol of this problem; use "
            + floor
            + " "
            + wall
            + others);
  }

  private static BadInputException miscount(Tokens tokens, String problem, Mark mark) {
    return tokens.mistake(problem + " of '" + mark.symbol() + "'; give the map " + mark.rule());
  }

  /** The size line and the rows. */
  public String write(Board board) {
    return sizeLine(board) + String.join("\n", board.rows()) + "\n";
  }

  public String sizeLine(Board board) {
    return order == Order.WIDTH_FIRST
        ? board.width() + " " + board.height() + "\n"
        : board.height() + " " + board.width() + "\n";
  }
}
