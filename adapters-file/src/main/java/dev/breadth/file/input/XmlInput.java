package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;

/** Parses a source as XML. It reads no DTD and no external entity. */
public final class XmlInput {
  private XmlInput() {}

  /** Reads a model from the outermost element of the XML. */
  @FunctionalInterface
  public interface Reading<M> {
    M read(XMLStreamReader2 xml) throws XMLStreamException;
  }

  /**
   * Reads the whole source, in the encoding that the XML declares unless the source has its own.
   *
   * @param text the source's {@link TextBytes}, within the format's limit on their length
   */
  public static <M> M read(Source source, InputStream text, Reading<M> reading) throws IOException {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      XMLStreamReader xml =
          source.encoding().isPresent()
              ? factory.createXMLStreamReader(new InputStreamReader(text, UTF_8.newDecoder()))
              : factory.createXMLStreamReader(text);
      M model = reading.read((XMLStreamReader2) xml);
      while (xml.hasNext()) {
        xml.next(); // The parser refuses anything but comments after the outermost element.
      }
      return model;
    } catch (XMLStreamException thrown) {
      if (thrown.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw BadInputException.at(
          source.name(),
          thrown.getLocation() == null ? 1 : thrown.getLocation().getLineNumber(),
          "the XML is damaged or cut off ("
              + String.valueOf(thrown.getMessage()).lines().findFirst().orElse("")
              + "); correct it, or export it again");
    }
  }
}
