package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import dev.breadth.file.output.AttributedGraph.Attribute;
import dev.breadth.file.output.AttributedGraph.Items;
import java.io.OutputStream;
import java.util.List;

/** Writes a subgraph as GraphML. */
final class GraphMlWriter {
  private GraphMlWriter() {}

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, GraphMlWriter::write);
  }

  private static void write(AttributedGraph graph, OutputStream stream) {
    XmlLines xml = new XmlLines(stream);
    xml.start("graphml").attribute("xmlns", "http://graphml.graphdrawing.org/xmlns");
    List<Key> ofNodes = declare("node", graph.vertices(), xml);
    List<Key> ofEdges = declare("edge", graph.edges(), xml);
    xml.start("graph").attribute("edgedefault", graph.direction());
    graph
        .vertices()
        .forEach(cells -> endWithData(ofNodes, cells, xml.start("node").attribute("id", cells[0])));
    graph
        .edges()
        .forEach(cells ->
            endWithData(
                ofEdges,
                cells,
                xml.start("edge").attribute("source", cells[0]).attribute("target", cells[1])));
    xml.finish();
  }

  private record Key(String id, Attribute attribute) {}

  private static List<Key> declare(String owner, Items items, XmlLines xml) {
    List<Key> keys =
        items.attributes().stream().map(one -> new Key(owner + one.id(), one)).toList();
    for (Key key : keys) {
      xml.start("key")
          .attribute("id", key.id())
          .attribute("for", owner)
          .attribute("attr.name", key.attribute().name())
          .attribute("attr.type", key.attribute().type().label())
          .end();
    }
    return keys;
  }

  private static void endWithData(List<Key> keys, String[] cells, XmlLines xml) {
    for (Key key : keys) {
      if (key.attribute().isIn(cells)) {
        xml.start("data").attribute("key", key.id()).endWith(cells[key.attribute().cell()]);
      }
    }
    xml.end();
  }
}
