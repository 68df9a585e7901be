package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import java.util.Optional;

/**
 * A first row that may be no edge but {@code N M}, the numbers of vertices and edges. Matrix
 * Market's {@code N N M} counts too.
 */
record SizeRow(long line, String quoted, long vertices, long edges) {
  /** With fewer edges than this, a count that is off by two says nothing. */
  private static final int FEW_EDGES = 8;

  static Optional<SizeRow> of(TextRow row) {
    int size = row.cells().size();
    long vertices = Values.count(row.cell(0));
    long edges = Values.count(row.cell(size - 1));
    boolean fits =
        vertices > 1
            && vertices <= Graph.MOST_VERTICES
            && edges >= 0
            && (size == 2 || (size == 3 && row.cell(1).equals(row.cell(0))));
    return fits
        ? Optional.of(new SizeRow(row.line(), row.quoted(), vertices, edges))
        : Optional.empty();
  }

  /**
   * Adds the vertices that this header counts, with edges or without, if the edges keep within
   * them.
   */
  void addVertices(GraphLoad load) {
    if (load.isCut()) {
      throw load.mistake(
          line,
          quoted
              + " may count vertices that have no edge, which a file that is read in pieces cannot have; remove the line");
    }
    int first = load.edges().hasOnlyNumbers(1, vertices) ? 1 : 0;
    if (load.edges().hasOnlyNumbers(first, first + vertices - 1)) {
      Memory.reserve(Long.BYTES * vertices, "a graph of " + vertices + " vertices");
      RowWriter writer = load.writer();
      for (int vertex = first; vertex < first + vertices; vertex++) {
        writer.vertex(vertex);
      }
      writer.flush();
    }
  }

  /** Refuses this row as an edge if it fits the {@code others} as their header, even roughly. */
  void requireEdge(GraphLoad load, Graph graph, long others) {
    Names names = graph.names();
    if (!names.areAllIntegers() || !isNear(others)) {
      return;
    }
    int last = names.size() - 1;
    boolean isCountAVertex =
        edges > vertices
            && names.find(Long.toString(edges)) == last
            && Lookalikes.degree(graph.withoutCosts(), last) <= 1;
    long least = Values.count(names.name(0));
    long greatest = Values.count(names.name(isCountAVertex ? last - 1 : last));
    if (least >= 0
        && (load.isCut() ? greatest <= vertices : greatest == vertices)
        && (least > 0
            || Lookalikes.degree(graph.withoutCosts(), names.find(Long.toString(vertices))) <= 1)) {
      throw load.mistake(
          line,
          "%s may be an edge, or the numbers of vertices and edges%s; give --header no if it is an edge, or else %s"
              .formatted(
                  quoted,
                  others == edges ? "" : " (though " + others + " follow)",
                  others == edges && least > 0 ? "--input-format contest" : "--header yes"));
    }
  }

  /**
   * A count that is too large to be a vertex is suspect even if it is off by half, as when edges
   * are listed both ways.
   */
  private boolean isNear(long others) {
    if (edges > vertices + 1) {
      return 2 * others >= edges && others <= 2 * edges + 1;
    }
    return Math.min(edges, others) < 2
        ? others == edges
        : Math.abs(others - edges) <= Math.max(edges < FEW_EDGES ? 1 : 2, edges / 10)
            || (others == 2 * edges && edges > 2);
  }
}
