package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A list of nodes and a list of edges in JSON, as NetworkX, D3, Gephi and Cytoscape write them. */
public final class NodeLinkFormat extends GraphFormat {
  private static final String FORM =
      "write {\"nodes\": [{\"id\": 1}, {\"id\": 2}], \"edges\": [{\"source\": 1, \"target\": 2}]}";

  public NodeLinkFormat() {
    super("node-link", "JSON with a list of nodes and a list of edges or links.");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    return source.firstLine().startsWith("{")
            && NodeLinkBanner.PATTERN.matcher(source.head()).find()
        ? Match.BY_BANNER
        : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    NodeLinkReader reader = new NodeLinkReader(load);
    Json.read(load, PythonText.Tuples.AS_VALUES_OF_KEYS, FORM, reader::read);
    return reader.build();
  }

  /**
   * No dictionary of neighbors has these values. Compiled only for a likely file, to spare
   * start-up.
   */
  private static final class NodeLinkBanner {
    static final Pattern PATTERN =
        Pattern.compile(
            "[\"'](?:(?:nodes|edges|links)[\"']\\s*+:\\s*+\\[\\s*+\\{|multigraph[\"']\\s*+:\\s*+[tTfF])");
  }
}
