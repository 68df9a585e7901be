package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** The Graph Modelling Language: keys with values, and lists of them in square brackets. */
public final class GmlFormat extends GraphFormat {
  public GmlFormat() {
    super("gml", "The Graph Modelling Language: graph [ node [ id 1 ] ... ].", "gml");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    String head = source.head().stripLeading();
    boolean opensGraph = head.startsWith("graph") && head.substring(5).strip().startsWith("[");
    return opensGraph || head.startsWith("Creator \"") ? Match.BY_BANNER : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    return new GmlReader(load).read();
  }
}
