package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import dev.breadth.file.format.grid.SymbolRows;

/** A square of 0s and 1s, spelled as a text grid is. A 1 is an edge from its row to its column. */
public final class MatrixFormat extends GraphFormat {
  public MatrixFormat() {
    super("matrix", "A square of 0s and 1s; the vertices count from 0.");
  }

  @Override
  protected Graph read(Load load) {
    Grid grid = SymbolRows.read(load.source(), load.options());
    requireBits(load, grid);
    if (grid.rows() != grid.columns()) {
      throw load.mistake(
          "the matrix has %s rows and %s columns; give it one of each for every vertex"
              .formatted(grid.rows(), grid.columns()));
    }
    EdgeList edges = EdgeList.numbered(0, grid.rows());
    EdgeWriter writer = edges.writer();
    int one = grid.indexOf("1");
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (grid.symbolIndexAt(row, column) == one) {
          writer.edge(row, column);
        }
      }
    }
    writer.flush();
    return load.build(edges, Direction.UNSAID);
  }

  private static void requireBits(Load load, Grid grid) {
    for (Symbol symbol : grid.symbols()) {
      if (!symbol.text().equals("0") && !symbol.text().equals("1")) {
        throw load.mistake(
            "row %s of the matrix holds %s; write 1 for an edge and 0 for none"
                .formatted(
                    grid.cellsShowing(symbol.text()).get(0).row() + 1,
                    BadInputException.quote(symbol.text())));
      }
    }
  }
}
