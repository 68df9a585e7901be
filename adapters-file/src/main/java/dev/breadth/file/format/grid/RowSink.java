package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.GridBuilder;
import java.util.List;

/**
 * Takes the rows of a rectangle of symbols. A mistake is a {@link BadInputException} that names no
 * place.
 */
public interface RowSink {
  /** How many rows it has taken. */
  int rows();

  int columns();

  void addRow(List<String> cells);

  /** Takes a row with one character a cell. */
  default void addRow(String packed) {
    addRow(packed.codePoints().mapToObj(Character::toString).toList());
  }

  /** Hears which line held the rows since the last call. */
  default void noteLine(long line) {}

  static RowSink of(GridBuilder grid) {
    return new RowSink() {
      @Override
      public void noteLine(long line) {
        grid.noteLine(line);
      }

      @Override
      public int rows() {
        return grid.rows();
      }

      @Override
      public int columns() {
        return grid.columns();
      }

      @Override
      public void addRow(List<String> cells) {
        grid.addRow(cells);
      }

      @Override
      public void addRow(String packed) {
        grid.addRow(packed);
      }
    };
  }
}
