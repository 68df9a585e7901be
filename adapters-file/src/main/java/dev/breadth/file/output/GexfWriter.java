package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import dev.breadth.file.output.AttributedGraph.Attribute;
import dev.breadth.file.output.AttributedGraph.ValueType;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a subgraph as GEXF 1.2, which every version of Gephi and NetworkX in use reads. */
final class GexfWriter {
  private final AttributedGraph graph;
  private final XmlLines xml;

  /** The format has a place of its own for a weight, and Gephi takes no attribute of that name. */
  private final Optional<Attribute> weight;

  /** Those of the edges, without the weight. */
  private final List<Attribute> attributes;

  /** NetworkX would put an edge's id in place of a column of that name. */
  private final boolean numbersEdges;

  private long edges;

  private GexfWriter(AttributedGraph graph, OutputStream stream) {
    this.graph = graph;
    this.xml = new XmlLines(stream);
    this.attributes = new ArrayList<>(graph.edges().attributes());
    this.weight =
        attributes.stream()
            .filter(one -> one.name().equals("weight") && one.type() != ValueType.STRING)
            .findFirst();
    weight.ifPresent(attributes::remove);
    this.numbersEdges = attributes.stream().noneMatch(one -> one.name().equals("id"));
  }

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, (graph, stream) -> new GexfWriter(graph, stream).write());
  }

  private void write() {
    xml.start("gexf")
        .attribute("xmlns", "http://www.gexf.net/1.2draft")
        .attribute("version", "1.2");
    xml.start("graph").attribute("defaultedgetype", graph.direction()).attribute("mode", "static");
    declare("node", graph.vertices().attributes());
    declare("edge", attributes);
    xml.start("nodes");
    graph.vertices().forEach(this::writeNode);
    xml.end().start("edges");
    graph.edges().forEach(this::writeEdge);
    xml.finish();
  }

  private void declare(String owner, List<Attribute> declared) {
    xml.start("attributes").attribute("class", owner).attribute("mode", "static");
    for (Attribute attribute : declared) {
      xml.start("attribute")
          .attribute("id", attribute.id())
          .attribute("title", attribute.name())
          .attribute("type", attribute.type().label())
          .end();
    }
    xml.end();
  }

  private void writeNode(String[] cells) {
    xml.start("node").attribute("id", cells[0]).attribute("label", cells[0]);
    endWithValues(graph.vertices().attributes(), cells);
  }

  private void writeEdge(String[] cells) {
    xml.start("edge");
    if (numbersEdges) {
      xml.attribute("id", Long.toString(edges++));
    }
    xml.attribute("source", cells[0]).attribute("target", cells[1]);
    if (weight.isPresent() && weight.get().isIn(cells)) {
      xml.attribute("weight", cells[weight.get().cell()]);
    }
    endWithValues(attributes, cells);
  }

  private void endWithValues(List<Attribute> declared, String[] cells) {
    boolean hasAny = false;
    for (Attribute attribute : declared) {
      if (attribute.isIn(cells)) {
        if (!hasAny) {
          xml.start("attvalues");
        }
        hasAny = true;
        xml.start("attvalue")
            .attribute("for", attribute.id())
            .attribute("value", cells[attribute.cell()])
            .end();
      }
    }
    if (hasAny) {
      xml.end();
    }
    xml.end();
  }
}
