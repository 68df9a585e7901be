package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import java.io.IOException;
import java.util.OptionalInt;

/** {@code N M}, then M undirected edges on the vertices 1 to N. */
public final class ContestFormat extends GraphFormat {
  private static final String FORM = "'N M'";

  public ContestFormat() {
    super("contest", "N M, then M undirected edges on the vertices 1 to N.");
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Blocks blocks = new Blocks(load);
    SizeHeader size = SizeHeader.of(SizeHeader.find(load, blocks, "#%", FORM), 0, 1, FORM);
    OptionalInt cost =
        SizeHeader.costAfterEnds(
            load,
            blocks.peek().map(line -> line.words().size() > 2).orElse(false)
                || load.cost().isPresent());
    size.bind(load);
    blocks.parse(
        load.threads(),
        (block, writer) -> {
          if (block.hasData()) {
            size.takeEdge(block, writer, cost);
          }
          block.nextLine();
        });
    size.requireEdges(load);
    return load.build(Direction.UNDIRECTED);
  }
}
