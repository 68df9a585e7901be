package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.List;

/** Writes a subgraph as GraphML. */
final class GraphMlWriter {
  private GraphMlWriter() {}

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, GraphMlWriter::write);
  }

  private static void write(AttributedGraph graph, OutputStream stream) {
    XmlLines xml =
        new XmlLines(stream).open("graphml", "xmlns", "http://graphml.graphdrawing.org/xmlns");
    declare("node", graph.vertices(), xml);
    declare("edge", graph.edges(), xml);
    xml.open("graph", "edgedefault", graph.direction());
    graph
        .vertices()
        .forEach(
            cells ->
                writeData("node", graph.vertices(), cells, xml.open("node", "id", cells.get(0))));
    graph
        .edges()
        .forEach(
            cells ->
                writeData(
                    "edge",
                    graph.edges(),
                    cells,
                    xml.open("edge", "source", cells.get(0), "target", cells.get(1))));
    xml.close().close().finish();
  }

  private static void declare(String owner, AttributedGraph.Items items, XmlLines xml) {
    for (AttributedGraph.Attribute attribute : items.attributes()) {
      xml.empty(
          "key",
          "id",
          owner + attribute.cell(),
          "for",
          owner,
          "attr.name",
          attribute.name(),
          "attr.type",
          attribute.type().label());
    }
  }

  private static void writeData(
      String owner, AttributedGraph.Items items, List<String> cells, XmlLines xml) {
    for (AttributedGraph.Attribute attribute : items.filledIn(cells)) {
      xml.leaf(cells.get(attribute.cell()), "data", "key", owner + attribute.cell());
    }
    xml.close();
  }
}
