package dev.breadth.file.format.tiled;

import dev.breadth.file.input.XmlInput;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** Reads Tiled's XML. Tilesets, objects and properties are skipped. */
final class TmxReader {
  private final XMLStreamReader2 xml;

  private TmxReader(XMLStreamReader2 xml) {
    this.xml = xml;
  }

  static Element read(Source source, InputStream text) throws IOException {
    return XmlInput.read(source, text, xml -> new TmxReader(xml).readMap(source.name()));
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
