package dev.breadth.file.format.grid;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.grid.Grid;
import java.util.stream.IntStream;

/** Grids as text, for comparing. */
final class Maps {
  private Maps() {}

  /** The symbols, with {@code /} between rows. */
  static String show(Grid grid) {
    return IntStream.range(0, grid.rows())
        .mapToObj(row ->
            IntStream.range(0, grid.columns())
                .mapToObj(column -> grid.symbolAt(row, column).text())
                .collect(joining()))
        .collect(joining("/"));
  }
}
