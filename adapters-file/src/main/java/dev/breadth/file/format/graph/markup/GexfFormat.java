package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** GEXF, as Gephi and NetworkX write it. */
public final class GexfFormat extends GraphFormat {
  public GexfFormat() {
    super("gexf", "GEXF, the XML format of Gephi.", "gexf");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    return source.firstLine().startsWith("<") && source.head().contains("<gexf")
        ? Match.BY_BANNER
        : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    return XmlCursor.read(load, (xml, document) -> new GexfReader(xml, document).read());
  }
}
