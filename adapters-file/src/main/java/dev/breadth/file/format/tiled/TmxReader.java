package dev.breadth.file.format.tiled;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;

/** Reads Tiled's XML. Tilesets, objects and properties are skipped. */
final class TmxReader {
  private final XMLStreamReader2 xml;

  private TmxReader(XMLStreamReader xml) {
    this.xml = (XMLStreamReader2) xml;
  }

  static Element read(String file, Reader text) throws IOException {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      return new TmxReader(factory.createXMLStreamReader(text)).readMap(file);
    } catch (XMLStreamException thrown) {
      if (thrown.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw new Element(
              file, thrown.getLocation() == null ? 1 : thrown.getLocation().getLineNumber())
          .damaged(
              "the XML is damaged or cut off ("
                  + String.valueOf(thrown.getMessage()).lines().findFirst().orElse("")
                  + ")");
    }
  }

  private Element readMap(String file) throws XMLStreamException {
    while (!xml.isStartElement()) {
      xml.next();
    }
    Element map = new Element(file, line());
    if (!xml.getLocalName().equals("map")) {
      throw map.mistake(
          "it begins with <"
              + xml.getLocalName()
              + ">, so it is no Tiled map; give the map's .tmx file");
    }
    readInto(map);
    while (xml.hasNext()) {
      xml.next(); // The parser refuses anything but comments here.
    }
    return map;
  }

  private void readInto(Element element) throws XMLStreamException {
    for (int at = 0; at < xml.getAttributeCount(); at++) {
      element.attributes.put(xml.getAttributeLocalName(at), xml.getAttributeValue(at));
    }
    boolean holdsTiles = xml.getLocalName().equals("data") || xml.getLocalName().equals("chunk");
    while (xml.next() != XMLStreamConstants.END_ELEMENT) {
      if (xml.isStartElement()) {
        readChild(element, holdsTiles);
      } else if (holdsTiles && xml.hasText() && xml.getEventType() != XMLStreamConstants.COMMENT) {
        element.data.append(xml.getText());
      }
    }
  }

  private void readChild(Element parent, boolean holdsTiles) throws XMLStreamException {
    String tag = xml.getLocalName();
    if (tag.equals("data") && !holdsTiles) {
      readInto(parent); // JSON has its attributes in the layer itself.
    } else if (List.of("layer", "group", "objectgroup", "imagelayer", Element.CHUNK)
        .contains(tag)) {
      Element child = parent.addChild(line());
      readInto(child);
      child.attributes.put(Element.TYPE, tag.equals("layer") ? Element.TILE_LAYER : tag);
    } else {
      if (tag.equals("tile") && holdsTiles) {
        parent
            .data
            .append(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0"))
            .append(',');
      }
      xml.skipElement();
    }
  }

  private long line() {
    return xml.getLocation().getLineNumber();
  }
}
