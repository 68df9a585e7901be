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
    xml.line("<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">")
        .line(" <graph defaultedgetype=\"", graph.direction(), "\" mode=\"static\">");
    declare("node", graph.vertices().attributes());
    declare("edge", attributes);
    xml.line("  <nodes>");
    graph.vertices().forEach(this::writeNode);
    xml.line("  </nodes>\n  <edges>");
    graph.edges().forEach(this::writeEdge);
    xml.line("  </edges>\n </graph>\n</gexf>").finish();
  }

  private void declare(String owner, List<Attribute> declared) {
    xml.line("  <attributes class=\"", owner, "\" mode=\"static\">");
    for (Attribute attribute : declared) {
      xml.add("   <attribute id=\"", attribute.id(), "\" title=\"", attribute.name())
          .line("\" type=\"", attribute.type().label(), "\"/>");
    }
    xml.line("  </attributes>");
  }

  private void writeNode(String[] cells) {
    xml.add("   <node id=\"", cells[0], "\" label=\"", cells[0]);
    endItem(graph.vertices().attributes(), cells, "    </attvalues>\n   </node>");
  }

  private void writeEdge(String[] cells) {
    xml.add("   <edge");
    if (numbersEdges) {
      xml.add(" id=\"", Long.toString(edges++), "\"");
    }
    xml.add(" source=\"", cells[0], "\" target=\"", cells[1]);
    if (weight.isPresent() && weight.get().isIn(cells)) {
      xml.add("\" weight=\"", cells[weight.get().cell()]);
    }
    endItem(attributes, cells, "    </attvalues>\n   </edge>");
  }

  /** Goes on from the last value of a start tag. */
  private void endItem(List<Attribute> declared, String[] cells, String endTags) {
    boolean isEmpty = true;
    for (Attribute attribute : declared) {
      if (attribute.isIn(cells)) {
        xml.add(isEmpty ? "\">\n    <attvalues>\n" : "")
            .line(
                "     <attvalue for=\"",
                attribute.id(),
                "\" value=\"",
                cells[attribute.cell()],
                "\"/>");
        isEmpty = false;
      }
    }
    xml.line(isEmpty ? "\"/>" : endTags);
  }
}
