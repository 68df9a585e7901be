package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Writes a subgraph as GEXF 1.2, which every version of Gephi and NetworkX in use reads. */
final class GexfWriter {
  private final AttributedGraph graph;
  private final XmlLines xml;

  /** The format has a place of its own for a weight, and Gephi takes no attribute of that name. */
  private final Optional<AttributedGraph.Attribute> weight;

  /** NetworkX would put an edge's id in place of a column of that name. */
  private final boolean numbersEdges;

  private long edges;

  private GexfWriter(AttributedGraph graph, OutputStream stream) {
    this.graph = graph;
    this.xml = new XmlLines(stream);
    List<AttributedGraph.Attribute> attributes = graph.edges().attributes();
    this.weight =
        attributes.stream()
            .filter(
                one ->
                    one.name().equals("weight") && one.type() != AttributedGraph.ValueType.STRING)
            .findFirst();
    this.numbersEdges = attributes.stream().noneMatch(one -> one.name().equals("id"));
  }

  static ResultSink open(OutputFormat.Target target) {
    return new SubgraphSink(target, (graph, stream) -> new GexfWriter(graph, stream).write());
  }

  private void write() {
    xml.open("gexf", "xmlns", "http://www.gexf.net/1.2draft", "version", "1.2")
        .open("graph", "defaultedgetype", graph.direction(), "mode", "static");
    declare("node", graph.vertices().attributes());
    declare("edge", graph.edges().attributes());
    xml.open("nodes");
    graph
        .vertices()
        .forEach(
            cells ->
                writeItem(
                    "node",
                    List.of("id", cells.get(0), "label", cells.get(0)),
                    graph.vertices().filledIn(cells),
                    cells));
    xml.close().open("edges");
    graph.edges().forEach(this::writeEdge);
    xml.close().close().close().finish();
  }

  private void declare(String owner, List<AttributedGraph.Attribute> attributes) {
    xml.open("attributes", "class", owner, "mode", "static");
    for (AttributedGraph.Attribute attribute : withoutWeight(attributes)) {
      xml.empty(
          "attribute",
          "id",
          Integer.toString(attribute.cell()),
          "title",
          attribute.name(),
          "type",
          attribute.type().label());
    }
    xml.close();
  }

  private List<AttributedGraph.Attribute> withoutWeight(
      List<AttributedGraph.Attribute> attributes) {
    List<AttributedGraph.Attribute> others = new ArrayList<>(attributes);
    weight.ifPresent(others::remove);
    return others;
  }

  private void writeEdge(List<String> cells) {
    List<String> own =
        new ArrayList<>(numbersEdges ? List.of("id", Long.toString(edges++)) : List.of());
    Collections.addAll(own, "source", cells.get(0), "target", cells.get(1));
    List<AttributedGraph.Attribute> filled = graph.edges().filledIn(cells);
    weight
        .filter(filled::contains)
        .ifPresent(column -> Collections.addAll(own, "weight", cells.get(column.cell())));
    writeItem("edge", own, withoutWeight(filled), cells);
  }

  private void writeItem(
      String element,
      List<String> own,
      List<AttributedGraph.Attribute> filled,
      List<String> cells) {
    if (filled.isEmpty()) {
      xml.empty(element, own.toArray(new String[0]));
      return;
    }
    xml.open(element, own.toArray(new String[0])).open("attvalues");
    for (AttributedGraph.Attribute attribute : filled) {
      xml.empty(
          "attvalue",
          "for",
          Integer.toString(attribute.cell()),
          "value",
          cells.get(attribute.cell()));
    }
    xml.close().close();
  }
}
