package dev.breadth.file.format.graph.markup;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The language of Graphviz. */
public final class DotFormat extends GraphFormat {
  public DotFormat() {
    super("dot", "Graphviz: graph { a -- b } or digraph { a -> b }.", "dot", "gv");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(GraphOptions.NAME_BY);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    String head = source.head().stripLeading().toLowerCase(Locale.ROOT);
    boolean mayBeDot = head.contains("graph") && head.contains("{");
    return mayBeDot && Banner.PATTERN.matcher(head).lookingAt() ? Match.BY_BANNER : Match.NO;
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    return new DotReader(load).read();
  }

  /** Compiled only for a likely file, to spare start-up. NetworkX's attributes are no body. */
  private static final class Banner {
    static final Pattern PATTERN =
        Pattern.compile(
            "(?:(?://|#).*+\\s*+|/\\*(?>[\\s\\S]*?\\*/)\\s*+){0,100}"
                + "(?:strict\\s+)?(?:di)?graph\\b\\s*+(?:\"[^\"]*\"|[\\p{L}\\d_.]+)?\\s*\\{(?!['}])");
  }
}
