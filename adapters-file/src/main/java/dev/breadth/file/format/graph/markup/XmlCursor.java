package dev.breadth.file.format.graph.markup;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphLoad;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/**
 * A position in the XML of a graph, which moves from element to element. It reads no DTD and no
 * external entity.
 */
final class XmlCursor {
  private final GraphLoad load;
  private final XMLStreamReader xml;
  private final Document document;
  private int depth;

  /** Reads a graph from the start of the file. */
  @FunctionalInterface
  interface GraphReading {
    Graph read(XmlCursor xml, Document document) throws XMLStreamException;
  }

  private XmlCursor(GraphLoad load, XMLStreamReader xml, Document document) {
    this.load = load;
    this.xml = xml;
    this.document = document;
  }

  static Graph read(GraphLoad load, GraphReading reading) throws IOException {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    // The document sets the limit.
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      Document document = new Document(load);
      // Given bytes, the parser follows the encoding that the XML declares.
      XMLStreamReader xml =
          load.source().encoding().isPresent()
              ? factory.createXMLStreamReader(document.text())
              : factory.createXMLStreamReader(document.bytes());
      return reading.read(new XmlCursor(load, xml, document), document);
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

  /** Goes to the next child of the element here, or else to that element's end. */
  boolean nextChild() throws XMLStreamException {
    int event = xml.next();
    while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
      event = xml.next();
    }
    depth += xml.isStartElement() ? 1 : -1;
    document.requireDepth(depth, this::line);
    return xml.isStartElement();
  }

  void skip() throws XMLStreamException {
    while (nextChild()) {
      skip();
    }
  }

  /** Passes what follows the outermost element. The parser refuses anything but comments there. */
  void requireEnd() throws XMLStreamException {
    while (xml.hasNext()) {
      xml.next();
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
    return attribute(name)
        .orElseThrow(() -> mistake("<" + name() + "> has no " + name + "; add it"));
  }

  /** The direction that an attribute states. */
  Direction direction(String attribute, Direction fallback) {
    return switch (attribute(attribute).orElse("").strip().toLowerCase(Locale.ROOT)) {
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
