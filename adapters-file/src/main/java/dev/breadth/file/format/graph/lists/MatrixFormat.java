package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Grid;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.grid.SymbolRows;

/**
 * A square of numbers, spelled as a text grid is. Any but 0 is an edge from its row to its column.
 */
public final class MatrixFormat extends GraphFormat {
  public MatrixFormat() {
    super("matrix", "A square of 0s and 1s; the vertices count from 0.");
  }

  @Override
  protected Graph read(GraphLoad load) {
    Grid grid = SymbolRows.read(load.source(), load.options());
    boolean[] isEdge = edgeSymbols(load, grid);
    if (grid.rows() != grid.columns()) {
      throw load.mistake(
          "the matrix has %s rows and %s columns; give it one of each for every vertex"
              .formatted(grid.rows(), grid.columns()));
    }
    load.numberVertices(0, grid.rows());
    RowWriter writer = load.writer();

    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (isEdge[grid.symbolIndexAt(row, column)]) {
          writer.edge(row, column);
        }
      }
    }
    writer.flush();
    return load.build(Direction.UNSAID);
  }

  private static boolean[] edgeSymbols(GraphLoad load, Grid grid) {
    boolean[] isEdge = new boolean[grid.symbols().size()];
    for (int at = 0; at < isEdge.length; at++) {
      isEdge[at] = !grid.symbols().get(at).text().equals("0");
    }
    return isEdge;
  }
}
