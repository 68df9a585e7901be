package dev.breadth.file.format.graph.markup;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphLoad;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** Streams GraphML. The nodes of nested graphs are vertices like any other. */
final class GraphMlReader {

  private final GraphLoad load;
  private final XMLStreamReader xml;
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
  private int depth;

  private GraphMlReader(GraphLoad load, XMLStreamReader xml, Document document) {
    this.load = load;
    this.xml = xml;
    this.document = document;
  }

  static Graph read(GraphLoad load) throws IOException {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(
        WstxInputProperties.P_MAX_ATTRIBUTE_SIZE,
        Integer.MAX_VALUE); // The document sets the limit.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      Document document = new Document(load);
      // Given bytes, the parser follows the encoding that the XML declares.
      XMLStreamReader xml =
          load.source().encoding().isPresent()
              ? factory.createXMLStreamReader(document.text())
              : factory.createXMLStreamReader(document.bytes());
      return new GraphMlReader(load, xml, document).read();
    } catch (XMLStreamException thrown) {
      if (thrown.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw load.mistake(
          thrown.getLocation() == null ? 1 : thrown.getLocation().getLineNumber(),
          "the XML is damaged or cut off ("
              + String.valueOf(thrown.getMessage()).lines().findFirst().orElse("")
              + "); correct it, or export it again");
    }
  }

  private Graph read() throws XMLStreamException {
    if (!nextChild() || !xml.getLocalName().equals("graphml")) {
      throw mistake("it does not begin with <graphml>; export the graph as GraphML");
    }
    while (nextChild()) {
      switch (xml.getLocalName()) {
        case "key" -> readKey();
        case "graph" -> readTopGraph();
        default -> skip();
      }
    }
    while (xml.hasNext()) {
      xml.next(); // The parser refuses anything but comments here.
    }
    document.requireDeclarations();
    return document.build(topDefault.orElse(Direction.UNSAID));
  }

  private void readKey() throws XMLStreamException {
    String id = required("id");
    String name = attribute("attr.name").orElse(id);
    String owner = attribute("for").orElse("all");
    if (document.keeps(name) && (owner.equals("node") || owner.equals("all"))) {
      keptKeys.put(id, name);
    }
    // yEd's keys for drawing instructions have no name.
    boolean isWanted =
        (owner.equals("edge") || owner.equals("all"))
            && attribute("yfiles.type").isEmpty()
            && document.noteEdgeAttribute(name);
    if (isWanted) {
      edgeKeys.put(id, name);
    }
    while (nextChild()) {
      if (isWanted && xml.getLocalName().equals("default")) {
        edgeDefaults.put(name, text());
      } else {
        skip();
      }
    }
  }

  private void readTopGraph() throws XMLStreamException {
    if (topDefault.isPresent()) {
      throw mistake("a second graph begins here; keep one in each file");
    }
    Direction usual = direction("edgedefault", Direction.UNSAID);
    topDefault = Optional.of(usual);
    readGraph(usual);
  }

  private void readGraph(Direction outer) throws XMLStreamException {
    Direction usual = direction("edgedefault", outer);
    while (nextChild()) {
      switch (xml.getLocalName()) {
        case "node" -> readNode(usual);
        case "edge" -> readEdge(usual);
        case "hyperedge", "locator" ->
            throw mistake(
                "<" + xml.getLocalName() + "> cannot be read; write out plain nodes and edges");
        default -> skip();
      }
    }
  }

  private void readNode(Direction usual) throws XMLStreamException {
    int vertex = document.declareOnce(required("id"), line());
    while (nextChild()) {
      Optional<String> kept = attribute("key").map(keptKeys::get);
      if (xml.getLocalName().equals("graph")) {
        readGraph(usual);
      } else if (kept.isPresent()) {
        document.set(vertex, kept.get(), text());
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
    while (nextChild()) {
      boolean isLabel = xml.getLocalName().equals("NodeLabel");
      if (isLabel && !document.has(vertex, "label")) {
        Optional.of(text())
            .filter(label -> !label.isEmpty())
            .ifPresent(label -> document.set(vertex, "label", label));
      } else {
        findDrawnLabel(vertex);
      }
    }
  }

  private void readEdge(Direction usual) throws XMLStreamException {
    Direction direction = direction("directed", usual);

    long line = line();
    int from = document.mention(required("source"), line);
    int to = document.mention(required("target"), line);
    Map<String, String> values = new HashMap<>(edgeDefaults);
    while (nextChild()) {
      if (xml.getLocalName().equals("graph")) {
        readGraph(usual);
      } else if (!edgeKeys.isEmpty()
          && attribute("key").filter(edgeKeys::containsKey).isPresent()) {
        values.put(edgeKeys.get(required("key")), text());
      } else {
        skip();
      }
    }
    document.edge(from, to, direction, values, line);
  }

  private Direction direction(String attribute, Direction fallback) {
    return switch (attribute(attribute).orElse("").strip().toLowerCase(Locale.ROOT)) {
      case "" -> fallback;
      case "directed", "true", "1" -> Direction.DIRECTED;
      case "undirected", "false", "0" -> Direction.UNDIRECTED;
      default -> throw mistake(attribute + " has an unknown value; correct it");
    };
  }

  /** Goes to the next child of the element here, or else to that element's end. */
  private boolean nextChild() throws XMLStreamException {
    int event = xml.next();
    while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
      event = xml.next();
    }
    depth += xml.isStartElement() ? 1 : -1;
    document.requireDepth(depth, this::line);
    return xml.isStartElement();
  }

  private void skip() throws XMLStreamException {
    while (nextChild()) {
      skip();
    }
  }

  /** The element's own text, stripped. */
  private String text() throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        depth++;
        skip();
      } else if (xml.isCharacters()) {
        text.append(xml.getText());
      }
    }
    depth--;
    return text.toString().strip();
  }

  private Optional<String> attribute(String name) {
    return Optional.ofNullable(xml.getAttributeValue(null, name));
  }

  private String required(String name) {
    return attribute(name)
        .orElseThrow(() -> mistake("<" + xml.getLocalName() + "> has no " + name + "; add it"));
  }

  private long line() {
    return xml.getLocation().getLineNumber();
  }

  private BadInputException mistake(String problem) {
    return load.mistake(line(), problem);
  }
}
