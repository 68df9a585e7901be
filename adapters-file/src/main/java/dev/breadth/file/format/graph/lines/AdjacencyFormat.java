package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import java.io.IOException;

/** A vertex, then its neighbors, on each line. */
public final class AdjacencyFormat extends GraphFormat {
  public AdjacencyFormat() {
    super("adjacency", "A vertex, then its neighbors, on each line.", "adjlist");
  }

  @Override
  protected Graph read(Load load) throws IOException {
    EdgeList edges = EdgeList.named();
    boolean takesAnyName = load.isFormatGiven();
    new Blocks(load)
        .parse(edges, load.threads(), (block, writer) -> takeRow(block, writer, takesAnyName));
    return load.build(edges, Direction.UNSAID, NeighborOrder.LISTED);
  }

  private static void takeRow(Block block, EdgeWriter writer, boolean takesAnyName) {
    if (block.hasData()) {
      int vertex = block.name(writer);
      if (block.bytes[block.at - 1] == ':' || block.bytes[block.at - 1] == ',') {
        throw new BadInputException(
            "only blanks part the names here; remove the colons and commas between them");
      }
      writer.vertex(vertex);
      while (block.hasName()) {
        if (!takesAnyName && opensAttributes(block)) {
          throw new BadInputException(
              "attributes in braces belong to NetworkX's multiline lists, which are not read;"
                  + " write an edge list, or give --input-format adjacency to take them for names");
        }
        writer.edge(vertex, block.name(writer));
      }
    }
    block.nextLine();
  }

  private static boolean opensAttributes(Block block) {
    return block.bytes[block.at] == '{'
        && (block.bytes[block.at + 1] == '}' || block.bytes[block.at + 1] == '\'');
  }
}
