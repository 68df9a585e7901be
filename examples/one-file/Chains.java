import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.GraphBuilder;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;

/** Lines such as {@code flour => dough => bread}, read as directed edges. */
public class Chains implements InputFormat<Graph> {
  public String name() { return "chains"; }

  public String summary() { return "Names joined by =>, a chain of them a line."; }

  public Class<Graph> model() { return Graph.class; }

  public Match match(Source source) throws IOException {
    return source.firstLine().contains("=>") ? Match.BY_BANNER : Match.NO;
  }

  public Graph read(Source source, Options options) {
    GraphBuilder graph = GraphBuilder.directed();
    source.lines().keep(line -> !line.text().isBlank()).forEach(line -> {
      String[] names = line.text().split("=>", -1);
      for (int at = 0; at < names.length; at++) {
        if (names[at].isBlank()) {
          throw line.mistake("an arrow has no name at one end; add it, or remove the arrow");
        }
        graph.vertex(names[at].strip());
        if (at > 0) {
          graph.edge(names[at - 1].strip(), names[at].strip());
        }
      }
    });
    return graph.build();
  }
}
