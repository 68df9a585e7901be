package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** Pajek's networks: {@code *Vertices}, and then {@code *Arcs} or {@code *Edges}. */
public final class PajekFormat extends GraphFormat {
  public PajekFormat() {
    super("pajek", "Pajek: *Vertices, then *Arcs or *Edges.", "paj");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  /** The usual extension, .net, is also given to plain edge lists. */
  @Override
  protected Match matchText(Source source) throws IOException {
    String first = source.firstLine();
    if (!first.startsWith("*") && !first.startsWith("%")) {
      return Match.NO;
    }
    return source
            .head()
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("%"))
            .limit(1)
            .anyMatch(line -> line.matches("(?i)\\*(network\\b.*|vertices\\s+\\d.*)"))
        ? Match.BY_BANNER
        : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) {
    return new PajekReader(load).read();
  }
}
