package dev.breadth.file.format.graph.markup;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.util.StreamReaderDelegate;

/** XML that must reach a tag now and then, as the parser would hold a comment of any length. */
final class BoundedXml extends StreamReaderDelegate {
  private static final int LONGEST_STRETCH = 16 << 20;

  private int readSinceTag;

  BoundedXml(XMLInputFactory factory, Reader text) throws XMLStreamException {
    setParent(
        factory.createXMLStreamReader(
            new FilterReader(text) {
              @Override
              public int read(char[] buffer, int offset, int length) throws IOException {
                return counted(super.read(buffer, offset, length));
              }
            }));
  }

  private int counted(int count) throws IOException {
    readSinceTag += count;
    if (readSinceTag > LONGEST_STRETCH) {
      throw new IOException(
          "a tag, text or run of comments is longer than the limit of "
              + (LONGEST_STRETCH >> 20)
              + " MB; check the file's format, and that each quote is closed");
    }
    return count;
  }

  @Override
  public int next() throws XMLStreamException {
    int event = super.next();
    if (event == START_ELEMENT || event == END_ELEMENT) {
      readSinceTag = 0;
    }
    return event;
  }
}
