package dev.breadth.file.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.IOException;
import java.io.OutputStream;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamWriter2;

/** Writes XML with an element on each line. A character that XML cannot hold is spelled out. */
final class XmlLines {
  private static final char[] LINE_START = ("\n" + " ".repeat(8)).toCharArray();

  private final XMLStreamWriter2 xml;
  private int depth;

  @FunctionalInterface
  private interface Step {
    void take() throws XMLStreamException;
  }

  XmlLines(OutputStream stream) {
    try {
      this.xml =
          (XMLStreamWriter2) new WstxOutputFactory().createXMLStreamWriter(stream, UTF_8.name());
      xml.writeStartDocument(UTF_8.name(), "1.0");
    } catch (XMLStreamException thrown) {
      throw failure(thrown);
    }
  }

  /** Begins an element that holds others. {@code attributes} has names and values in turn. */
  XmlLines open(String element, String... attributes) {
    return write(
        () -> {
          start(element, attributes);
          depth++;
        });
  }

  XmlLines close() {
    return write(
        () -> {
          depth--;
          beginLine();
          xml.writeEndElement();
        });
  }

  /** Writes an element that holds only this text. */
  XmlLines leaf(String text, String element, String... attributes) {
    return write(
        () -> {
          start(element, attributes);
          if (!text.isEmpty()) {
            xml.writeCharacters(legal(text));
          }
          xml.writeEndElement();
        });
  }

  XmlLines empty(String element, String... attributes) {
    return leaf("", element, attributes);
  }

  void finish() {
    write(
        () -> {
          xml.writeCharacters("\n");
          xml.flush();
        });
  }

  private void start(String element, String... attributes) throws XMLStreamException {
    beginLine();
    xml.writeStartElement(element);
    for (int at = 0; at < attributes.length; at += 2) {
      xml.writeAttribute(attributes[at], legal(attributes[at + 1]));
    }
  }

  private void beginLine() throws XMLStreamException {
    xml.writeSpace(LINE_START, 0, 1 + depth);
  }

  private static String legal(String text) {
    return SafeText.spelledOut(
        text, c -> (SafeText.isControl(c) && "\t\n\r".indexOf(c) < 0) || c >= 0xFFFE);
  }

  private XmlLines write(Step step) {
    try {
      step.take();
      return this;
    } catch (XMLStreamException thrown) {
      throw failure(thrown);
    }
  }

  private static RuntimeException failure(XMLStreamException thrown) {
    return thrown.getCause() instanceof IOException cause
        ? new OutputException(cause)
        : new IllegalStateException(thrown);
  }
}
