package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** GraphML, as NetworkX, Gephi, igraph and yEd write it. */
public final class GraphMlFormat extends GraphFormat {
  public GraphMlFormat() {
    super("graphml", "GraphML, the XML format of graphs.", "graphml");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    boolean isXml = source.firstLine().startsWith("<");
    return isXml && source.head().contains("<graphml") ? Match.BY_BANNER : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    return XmlCursor.read(load, (xml, document) -> new GraphMlReader(xml, document).read());
  }
}
