package dev.breadth.file.format.graph;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A format whose model is a {@link Graph}. */
public abstract class GraphFormat extends DeclaredFormat<Graph> {
  private final List<String> extensions;

  protected GraphFormat(String name, String summary, String... extensions) {
    super(name, Graph.class, summary, GraphOptions.with().toArray(new Option<?>[0]));
    this.extensions = List.of(extensions);
  }

  @Override
  public final Match match(Source source) throws IOException {
    Match byText = matchText(source);
    boolean isMine = extensions.contains(source.extension());
    return isMine && byText != Match.BY_BANNER ? Match.BY_FILE_NAME : byText;
  }

  /** How sure the format is by the text alone. */
  protected Match matchText(Source source) throws IOException {
    return Match.NO;
  }

  @Override
  public final Graph read(Source source, Options options) throws IOException {
    return read(new GraphDraft(source.name(), options).open(source, Map.of()));
  }

  protected abstract Graph read(GraphLoad load) throws IOException;
}
