package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;

/** Streams GEXF 1.1 to 1.3. Nodes within nodes are vertices like any other. */
final class GexfReader {
  /** What an edge may say of itself, besides the attributes that the file declares. */
  private static final List<String> OWN_ATTRIBUTES =
      List.of("weight", "label", "kind", "start", "end", "timestamp");

  private final XmlCursor xml;
  private final Document document;

  /** The titles of the wanted attributes, by their ids. */
  private final Map<String, String> ofNodes = new HashMap<>();

  private final Map<String, String> ofEdges = new HashMap<>();
  private final Map<String, String> nodeDefaults = new HashMap<>();
  private final Map<String, String> edgeDefaults = new LinkedHashMap<>();
  private Direction usual = Direction.UNDIRECTED;
  private boolean hasGraph;

  GexfReader(XmlCursor xml, Document document) {
    this.xml = xml;
    this.document = document;
  }

  Direction read() throws XMLStreamException {
    if (!xml.nextChild() || !xml.name().equals("gexf")) {
      throw xml.mistake("it does not begin with <gexf>; export the graph as GEXF");
    }
    readChildren();
    return usual;
  }

  private void readChildren() throws XMLStreamException {
    while (xml.nextChild()) {
      readElement();
    }
  }

  private void readElement() throws XMLStreamException {
    switch (xml.name()) {
      case "graph" -> readGraph();
      case "attributes" -> readDeclarations();
      case "nodes", "edges" -> readChildren();
      case "node" -> readNode();
      case "edge" -> readEdge();
      default -> xml.skip();
    }
  }

  private void readGraph() throws XMLStreamException {
    if (hasGraph) {
      throw xml.mistake("a second graph begins here; keep one in each file");
    }
    hasGraph = true;
    usual = xml.direction("defaultedgetype", usual);
    readChildren();
  }

  private void readDeclarations() throws XMLStreamException {
    boolean areOfEdges = xml.attribute("class").orElse("node").equals("edge");
    while (xml.nextChild()) {
      String id = xml.required("id");
      String title = xml.attribute("title").orElse(id);
      boolean isWanted =
          areOfEdges ? document.noteEdgeAttribute(title) : document.nodes().keeps(title);
      if (isWanted) {
        (areOfEdges ? ofEdges : ofNodes).put(id, title);
      }
      while (xml.nextChild()) {
        if (isWanted && xml.name().equals("default")) {
          (areOfEdges ? edgeDefaults : nodeDefaults).put(title, xml.text());
        } else {
          xml.skip();
        }
      }
    }
  }

  private void readNode() throws XMLStreamException {
    int vertex = document.nodes().declareOnce(xml.required("id"), xml.line());
    Map<String, String> values = new HashMap<>(nodeDefaults);
    xml.attribute("label").ifPresent(label -> values.put("label", label));
    while (xml.nextChild()) {
      if (xml.name().equals("attvalues")) {
        values.putAll(readValues(ofNodes));
      } else {
        readElement();
      }
    }
    values.forEach((title, value) -> document.nodes().set(vertex, title, value));
  }

  private void readEdge() throws XMLStreamException {
    long line = xml.line();
    Direction direction = xml.direction("type", usual);
    int from = document.nodes().mention(xml.required("source"), line);
    int to = document.nodes().mention(xml.required("target"), line);
    Map<String, String> values = new LinkedHashMap<>(edgeDefaults);
    for (String name : OWN_ATTRIBUTES) {
      xml.attribute(name)
          .filter(_ -> document.noteEdgeAttribute(name))
          .ifPresent(value -> values.put(name, value));
    }
    while (xml.nextChild()) {
      if (xml.name().equals("attvalues")) {
        values.putAll(readValues(ofEdges));
      } else {
        xml.skip();
      }
    }
    // That is the format's default, so Gephi leaves out a weight of 1.
    document.defaultWeight(values);
    document.edge(from, to, direction, values, line);
  }

  private Map<String, String> readValues(Map<String, String> wanted) throws XMLStreamException {
    Map<String, String> values = new LinkedHashMap<>();
    while (xml.nextChild()) {
      // Version 1.0 had an id in place of "for".
      String title = wanted.get(xml.attribute("for").or(() -> xml.attribute("id")).orElse(""));
      if (title != null) {
        String value = xml.required("value");
        if (!values.computeIfAbsent(title, _ -> value).equals(value)) {
          throw xml.mistake(
              "the value of "
                  + BadInputException.quote(title)
                  + " changes over time; export the graph at one time");
        }
      }
      xml.skip();
    }
    return values;
  }
}
