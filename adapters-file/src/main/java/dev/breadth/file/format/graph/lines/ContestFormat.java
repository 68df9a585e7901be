package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import java.io.IOException;

/** {@code N M}, then M undirected edges on the vertices 1 to N. */
public final class ContestFormat extends GraphFormat {
  private static final String FORM = "'N M'";

  public ContestFormat() {
    super("contest", "N M, then M undirected edges on the vertices 1 to N.");
  }

  @Override
  protected Graph read(Load load) throws IOException {
    Blocks blocks = new Blocks(load);
    SizeHeader size = SizeHeader.of(SizeHeader.find(load, blocks, "#%", FORM), 0, 1, FORM);
    if (blocks.peek().map(line -> line.words().size() > 2).orElse(false)) {
      load.noteWeights();
    }
    EdgeList edges = size.newList();
    blocks.parse(
        edges,
        load.threads(),
        (block, writer) -> {
          if (block.hasData()) {
            size.takeEdge(block, writer);
          }
          block.nextLine();
        });
    size.requireEdges(load, edges.size());
    return load.build(edges, Direction.UNDIRECTED);
  }
}
