package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import dev.breadth.file.output.AttributedGraph.Attribute;
import dev.breadth.file.output.AttributedGraph.Items;
import java.io.OutputStream;

/** Writes a subgraph as GraphML. */
final class GraphMlWriter {
  private GraphMlWriter() {}

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, GraphMlWriter::write);
  }

  private static void write(AttributedGraph graph, OutputStream stream) {
    XmlLines xml = new XmlLines(stream);
    xml.line("<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">");
    declare("node", graph.vertices(), xml);
    declare("edge", graph.edges(), xml);
    xml.line(" <graph edgedefault=\"", graph.direction(), "\">");
    graph
        .vertices()
        .forEach(
            cells -> {
              xml.line("  <node id=\"", cells[0], "\">");
              writeData("   <data key=\"node", graph.vertices(), cells, xml);
              xml.line("  </node>");
            });
    graph
        .edges()
        .forEach(
            cells -> {
              xml.line("  <edge source=\"", cells[0], "\" target=\"", cells[1], "\">");
              writeData("   <data key=\"edge", graph.edges(), cells, xml);
              xml.line("  </edge>");
            });
    xml.line(" </graph>\n</graphml>").finish();
  }

  private static void declare(String owner, Items items, XmlLines xml) {
    for (Attribute attribute : items.attributes()) {
      xml.add(" <key id=\"", owner + attribute.id(), "\" for=\"", owner)
          .add("\" attr.name=\"", attribute.name())
          .line("\" attr.type=\"", attribute.type().label(), "\"/>");
    }
  }

  private static void writeData(String start, Items items, String[] cells, XmlLines xml) {
    for (Attribute attribute : items.attributes()) {
      if (attribute.isIn(cells)) {
        xml.line(start, attribute.id(), "\">", cells[attribute.cell()], "</data>");
      }
    }
  }
}
