package dev.breadth.file.format.grid;

import dev.breadth.spi.input.Line;
import java.util.Optional;

/**
 * Detects blank lines that split a map into blocks, such as the floors of a building. A blank line
 * after every row is no split.
 */
final class RowSpacing {
  private long lastLine;
  private long firstGap;
  private Optional<Line> secondRow = Optional.empty();
  private Optional<Line> secondBlock = Optional.empty();

  /** Notes a row that runs from {@code first} to {@code last}. */
  void add(Line first, Line last) {
    long gap = Math.max(1, first.number() - lastLine);
    if (lastLine > 0 && secondRow.isEmpty()) {
      secondRow = Optional.of(first);
      firstGap = gap;
    } else if (lastLine > 0 && gap != firstGap && secondBlock.isEmpty()) {
      secondBlock = gap > firstGap ? Optional.of(first) : secondRow;
    }
    lastLine = last.number();
  }

  void requireOneBlock() {
    if (secondBlock.isPresent()) {
      throw secondBlock
          .get()
          .mistake(
              "a second block of rows begins here, after a blank line; give --floors if the blocks are floors, or each map a file of its own, or if this is one map, remove the lines between its rows");
    }
  }
}
