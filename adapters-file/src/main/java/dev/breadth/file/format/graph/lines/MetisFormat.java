package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.spi.input.Line;
import java.io.IOException;

/**
 * A METIS graph: {@code N M [FMT [NCON]]}, then the neighbors of each vertex on a line of their
 * own. A line's vertex depends on all lines before it, so one thread reads them.
 */
public final class MetisFormat extends GraphFormat {
  private static final String FORM = "'N M [FMT [NCON]]'";

  public MetisFormat() {
    super("metis", "N M, then a line of neighbors for each vertex.", "graph", "metis");
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Blocks blocks = new Blocks(load);
    SizeHeader size = SizeHeader.of(SizeHeader.find(load, blocks, "%", FORM), 0, 1, FORM);
    Rows rows = new Rows(load, size);
    size.bind(load);
    blocks.parse(1, rows);
    long arcs = load.edges().size();
    // Editors drop a last line that is blank; the count of edges shows whether it was.
    boolean hasAllEdges = arcs == 2 * size.edges();
    if (rows.vertex < size.vertices() - (hasAllEdges ? 1 : 0)) {
      throw load.miscount(size.line().number(), size.vertices(), rows.vertex, "vertices");
    }
    if (!hasAllEdges && arcs + rows.loops != 2 * size.edges()) {
      throw load.miscount(
          size.line().number(), 2 * size.edges(), arcs, "ends of edges (two for each)");
    }

    Graph graph = load.build(Direction.DIRECTED);
    if (load.isDirectionGiven()) {
      return graph;
    }
    return GraphLoad.twoWay(graph)
        .orElseThrow(() ->
            load.mistake(
                "an edge is listed at only one of its ends; correct the file,"
                    + " or give --directed or --undirected"));
  }

  private static final class Rows implements Blocks.Parser {
    private final int vertices;
    private final long wordsBeforeNeighbors;
    private final boolean hasEdgeWeights;
    private final boolean hasCosts;
    private int vertex;
    private long loops;

    /** The three digits of FMT stand for vertex sizes, vertex weights and edge weights. */
    Rows(GraphLoad load, SizeHeader size) {
      Line line = size.line();
      int words = line.words().size();
      long flags = words > 2 ? SizeHeader.number(line, 2, FORM) : 0;
      long weights = words > 3 ? SizeHeader.number(line, 3, FORM) : 1;
      if (words > 4 || flags / 100 > 1 || flags / 10 % 10 > 1 || flags % 10 > 1) {
        throw SizeHeader.malformed(line, FORM);
      }
      this.vertices = size.vertices();
      this.wordsBeforeNeighbors =
          flags / 100 + flags / 10 % 10 * Math.clamp(weights, 1, Integer.MAX_VALUE);
      this.hasEdgeWeights = flags % 10 == 1;
      this.hasCosts = load.takesWeights(hasEdgeWeights);
    }

    @Override
    public void parse(Block block, RowWriter writer) {
      boolean isBlank = !block.hasWord();
      if (isBlank ? vertex < vertices : block.bytes[block.at] != '%') {
        takeRow(block, writer);
        vertex++;
      }
      block.nextLine();
    }

    private void takeRow(Block block, RowWriter writer) {
      if (vertex == vertices) {
        throw new BadInputException(
            "the header states %s vertices, but here is one more (a blank line is a vertex too);"
                    .formatted(vertices)
                + " correct the file");
      }
      for (long word = 0; word < wordsBeforeNeighbors; word++) {
        skipWeight(block);
      }
      while (block.hasWord()) {
        int neighbor = block.numberedVertex(vertices);
        if (hasCosts) {
          block.takeWeight(writer);
        } else if (hasEdgeWeights) {
          skipWeight(block);
        }
        writer.edge(vertex, neighbor);
        loops += neighbor == vertex ? 1 : 0;
      }
    }

    private static void skipWeight(Block block) {
      if (!block.skipWord()) {
        throw new BadInputException("a weight is missing; correct the line or the header's FMT");
      }
    }
  }
}
