package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Parses a source as XML. It reads no DTD and no external entity. Aalto would parse a quarter
 * faster than Woodstox, but has no limits, and takes minutes on an element with a million
 * attributes.
 */
public final class XmlInput {
  private static final int BUFFER_LENGTH = 1 << 16;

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
    factory.setProperty(WstxInputProperties.P_INPUT_BUFFER_LENGTH, BUFFER_LENGTH);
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
    } catch (WstxLazyException thrown) { // A text is parsed only when it is asked for.
      throw mistake(source, (XMLStreamException) Objects.requireNonNull(thrown.getCause()));
    } catch (XMLStreamException thrown) {
      throw mistake(source, thrown);
    }
  }

  private static BadInputException mistake(Source source, XMLStreamException thrown)
      throws IOException {
    if (thrown.getCause() instanceof IOException cause) {
      throw cause;
    }
    String problem = String.valueOf(thrown.getMessage()).lines().findFirst().orElse("");
    return BadInputException.at(
        source.name(),
        thrown.getLocation() == null ? 1 : thrown.getLocation().getLineNumber(),
        "the XML is damaged or cut off (" + problem + "); correct it, or export it again");
  }
}
