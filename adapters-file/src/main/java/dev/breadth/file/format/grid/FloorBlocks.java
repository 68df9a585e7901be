package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Splits the rows of a text map into floors: at blank lines, by its lists, or by a stated size. */
final class FloorBlocks {
  private final String file;

  /** The number of rows read as each list of rows closed. */
  private final SortedSet<Integer> listEnds = new TreeSet<>();

  private Optional<Line> sizeLine = Optional.empty();

  FloorBlocks(String file) {
    this.file = file;
  }

  /** The three numbers of a line that could state the sizes; otherwise none. */
  static List<Long> sizesIn(Line line) {
    List<String> words = SizeLine.words(line);
    return words.size() == 3 && words.stream().allMatch(SizeLine::isSide)
        ? words.stream().map(Long::valueOf).toList()
        : List.of();
  }

  /** The lines up to the first blank one. */
  static List<Line> firstOf(List<Line> lines) {
    int end = 1;
    while (end < lines.size() && lines.get(end).number() == lines.get(end - 1).number() + 1) {
      end++;
    }
    return lines.subList(0, end);
  }

  void stateSizes(Line line) {
    sizeLine = Optional.of(line);
  }

  void endList(int rows) {
    listEnds.add(rows);
  }

  /** Takes the map of all rows, whose lines it knows. */
  Grid split(Grid rows) {
    List<Integer> ends = listEnds.size() > 1 ? List.copyOf(listEnds) : blockEnds(rows);
    int height = ends.getFirst();
    for (int floor = 1; floor < ends.size(); floor++) {
      if (ends.get(floor) != (floor + 1) * height) {
        throw BadInputException.at(
            file,
            lineOf(rows, floor * height),
            "floor "
                + floor
                + " begins here and has "
                + (ends.get(floor) - floor * height)
                + " rows, but floor 0 has "
                + height
                + "; fill them up to one size with walls");
      }
    }
    return rows.inFloors(
        sizeLine.map(line -> statedFloors(line, rows, ends.size())).orElse(ends.size()));
  }

  /** Where rows are double-spaced, only a wider gap begins a floor. */
  private static List<Integer> blockEnds(Grid rows) {
    LongSummaryStatistics gaps =
        IntStream.range(1, rows.rows()).mapToLong(row -> gapBefore(rows, row)).summaryStatistics();
    long withinFloor = gaps.getMin() < gaps.getMax() ? Math.max(1, gaps.getMin()) : 1;
    return IntStream.rangeClosed(1, rows.rows())
        .filter(row -> row == rows.rows() || gapBefore(rows, row) > withinFloor)
        .boxed()
        .toList();
  }

  private static long gapBefore(Grid rows, int row) {
    return lineOf(rows, row) - lineOf(rows, row - 1);
  }

  private static long lineOf(Grid rows, int row) {
    return rows.lineOf(new Cell(row, 0)).orElseThrow();
  }

  /** Blocks fit the sizes in any order. Without blocks, the rows have to stand in the middle. */
  private static int statedFloors(Line line, Grid rows, int blocks) {
    List<Long> sizes = sizesIn(line);
    long columns = rows.columns();
    List<Long> found = List.of((long) blocks, (long) rows.rows() / blocks, columns);
    if (sizes.stream().sorted().toList().equals(found.stream().sorted().toList())) {
      return blocks;
    }
    long floors = rows.rows() / sizes.get(1);
    if (blocks == 1
        && rows.rows() % sizes.get(1) == 0
        && (sizes.equals(List.of(floors, sizes.get(1), columns))
            || sizes.equals(List.of(columns, sizes.get(1), floors)))) {
      return (int) floors;
    }
    throw line.mistake(
        "as FLOORS ROWS COLUMNS or the reverse, this line does not fit the "
            + rows.rows()
            + " rows of "
            + columns
            + " cells below, in "
            + blocks
            + " blocks; mend the line or the map");
  }
}
