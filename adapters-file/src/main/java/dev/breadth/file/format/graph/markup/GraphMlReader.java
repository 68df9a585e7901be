package dev.breadth.file.format.graph.markup;

import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;

/** Streams GraphML. The nodes of nested graphs are vertices like any other. */
final class GraphMlReader {

  private final XmlCursor xml;
  private final Document document;

  /** The names of the attributes that the document keeps, by the ids of their keys. */
  private final Map<String, String> keptKeys = new HashMap<>();

  private Optional<Direction> topDefault = Optional.empty();

  /**
   * The names of the wanted attributes of edges, by the ids of their keys. NetworkX writes one key
   * for each type of number.
   */
  private final Map<String, String> edgeKeys = new HashMap<>();

  private final Map<String, String> edgeDefaults = new HashMap<>();

  GraphMlReader(XmlCursor xml, Document document) {
    this.xml = xml;
    this.document = document;
  }

  Direction read() throws XMLStreamException {
    if (!xml.nextChild() || !xml.name().equals("graphml")) {
      throw xml.mistake("it does not begin with <graphml>; export the graph as GraphML");
    }
    while (xml.nextChild()) {
      switch (xml.name()) {
        case "key" -> readKey();
        case "graph" -> readTopGraph();
        default -> xml.skip();
      }
    }
    return topDefault.orElse(Direction.UNSAID);
  }

  private void readKey() throws XMLStreamException {
    String id = xml.required("id");
    String name = xml.attribute("attr.name").orElse(id);
    String owner = xml.attribute("for").orElse("all");
    if (document.nodes().keeps(name) && (owner.equals("node") || owner.equals("all"))) {
      keptKeys.put(id, name);
    }
    // yEd's keys for drawing instructions have no name.
    boolean isWanted =
        (owner.equals("edge") || owner.equals("all"))
            && xml.attribute("yfiles.type").isEmpty()
            && document.noteEdgeAttribute(name);
    if (isWanted) {
      edgeKeys.put(id, name);
    }
    while (xml.nextChild()) {
      if (isWanted && xml.name().equals("default")) {
        edgeDefaults.put(name, xml.text());
      } else {
        xml.skip();
      }
    }
  }

  private void readTopGraph() throws XMLStreamException {
    if (topDefault.isPresent()) {
      throw xml.mistake("a second graph begins here; keep one in each file");
    }
    Direction usual = xml.direction("edgedefault", Direction.UNSAID);
    topDefault = Optional.of(usual);
    readGraph(usual);
  }

  private void readGraph(Direction outer) throws XMLStreamException {
    Direction usual = xml.direction("edgedefault", outer);
    while (xml.nextChild()) {
      switch (xml.name()) {
        case "node" -> readNode(usual);
        case "edge" -> readEdge(usual);
        case "hyperedge", "locator" ->
            throw xml.mistake(
                "<" + xml.name() + "> cannot be read; write out plain nodes and edges");
        default -> xml.skip();
      }
    }
  }

  private void readNode(Direction usual) throws XMLStreamException {
    int vertex = document.nodes().declareOnce(xml.required("id"), xml.line());
    while (xml.nextChild()) {
      Optional<String> kept = xml.attribute("key").map(keptKeys::get);
      if (xml.name().equals("graph")) {
        readGraph(usual);
      } else if (kept.isPresent()) {
        document.nodes().set(vertex, kept.get(), xml.text());
      } else {
        findDrawnLabel(vertex);
      }
    }
  }

  /**
   * yEd keeps a node's label among its drawing instructions. Later ones are notes, or show a group
   * when it is closed.
   */
  private void findDrawnLabel(int vertex) throws XMLStreamException {
    while (xml.nextChild()) {
      boolean isLabel = xml.name().equals("NodeLabel");
      if (isLabel && !document.nodes().has(vertex, "label")) {
        Optional.of(xml.text())
            .filter(label -> !label.isEmpty())
            .ifPresent(label -> document.nodes().set(vertex, "label", label));
      } else {
        findDrawnLabel(vertex);
      }
    }
  }

  private void readEdge(Direction usual) throws XMLStreamException {
    Direction direction = xml.direction("directed", usual);

    long line = xml.line();
    int from = document.nodes().mention(xml.required("source"), line);
    int to = document.nodes().mention(xml.required("target"), line);
    Map<String, String> values = edgeKeys.isEmpty() ? Map.of() : new LinkedHashMap<>(edgeDefaults);
    while (xml.nextChild()) {
      if (xml.name().equals("graph")) {
        readGraph(usual);
      } else if (!edgeKeys.isEmpty()
          && xml.attribute("key").filter(edgeKeys::containsKey).isPresent()) {
        values.put(edgeKeys.get(xml.required("key")), xml.text());
      } else {
        xml.skip();
      }
    }
    document.edge(from, to, direction, values, line);
  }
}
