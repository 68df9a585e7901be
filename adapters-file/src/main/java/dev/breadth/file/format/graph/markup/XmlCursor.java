package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Document;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.input.TextBytes;
import dev.breadth.file.input.XmlInput;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A position in the XML of a graph, which moves from element to element. */
final class XmlCursor {
  private final GraphLoad load;
  private final XMLStreamReader xml;

  private int depth;

  /** Reads the file into the document, and gives the direction of edges that state none. */
  @FunctionalInterface
  interface GraphReading {
    Direction read(XmlCursor xml, Document document) throws XMLStreamException;
  }

  private XmlCursor(GraphLoad load, XMLStreamReader xml) {
    this.load = load;
    this.xml = xml;
  }

  static Graph read(GraphLoad load, GraphReading reading) throws IOException {
    Document document = new Document(load);
    Direction usual =
        XmlInput.read(
            load.source(),
            TextBytes.of(load.source(), document::progress),
            xml -> reading.read(new XmlCursor(load, xml), document));
    document.nodes().requireDeclarations();
    return document.build(usual);
  }

  /** Goes to the next child of the element here, or else to that element's end. */
  boolean nextChild() throws XMLStreamException {
    int event = xml.next();
    while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
      event = xml.next();
    }
    depth += xml.isStartElement() ? 1 : -1;
    if (depth > Nesting.DEEPEST) {
      throw mistake(Nesting.TOO_DEEP);
    }
    return xml.isStartElement();
  }

  void skip() throws XMLStreamException {
    while (nextChild()) {
      skip();
    }
  }

  String name() {
    return xml.getLocalName();
  }

  /** The element's own text, stripped. */
  String text() throws XMLStreamException {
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

  Optional<String> attribute(String name) {
    return Optional.ofNullable(xml.getAttributeValue(null, name));
  }

  String required(String name) {
    String value = xml.getAttributeValue(null, name);
    if (value == null) {
      throw mistake("<" + name() + "> has no " + name + "; add it");
    }
    return value;
  }

  /** The direction that an attribute states. */
  Direction direction(String attribute, Direction fallback) {
    String value = xml.getAttributeValue(null, attribute);
    return switch (value == null ? "" : value.strip().toLowerCase(Locale.ROOT)) {
      case "" -> fallback;
      case "directed", "true", "1" -> Direction.DIRECTED;
      case "undirected", "mutual", "false", "0" -> Direction.UNDIRECTED;
      default -> throw mistake(attribute + " has an unknown value; correct it");
    };
  }

  long line() {
    return xml.getLocation().getLineNumber();
  }

  BadInputException mistake(String problem) {
    return load.mistake(line(), problem);
  }
}
