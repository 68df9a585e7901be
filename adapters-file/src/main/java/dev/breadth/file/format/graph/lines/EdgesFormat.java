package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.List;

/** Two names a line, as SNAP and KONECT publish graphs and NetworkX writes them. */
public final class EdgesFormat extends GraphFormat {
  public EdgesFormat() {
    super("edges", "Two names a line; more columns and # or % comment lines are ignored.");
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    boolean isMisnamed =
        source.extension().equals("tsv") && EdgeListHeader.isBanner(source.firstLine());
    return isMisnamed ? Match.BY_BANNER : Match.BY_DEFAULT;
  }

  @Override
  protected Graph read(Load load) throws IOException {
    Blocks blocks = new Blocks(load);
    EdgeListHeader header = new EdgeListHeader();
    Line line =
        header
            .read(blocks)
            .orElseThrow(() -> load.mistake("there is no edge in it; give two names a line"));
    FirstEdge first = new FirstEdge(line);
    if (!load.isFormatGiven()) {
      first.requirePlainNames();
      first.requireNoHeaderOf(blocks.peek().map(Line::words).orElse(List.of()));
    }
    EdgeLines parser = new EdgeLines(first, header.isBipartite(), !load.isFormatGiven());
    EdgeList edges = EdgeList.named();
    blocks.parse(edges, load.threads(), parser);
    if (!load.isFormatGiven()) {
      if (header.direction() == Direction.UNSAID) {
        first.requireNoSizeHeader(edges);
      }
      first.requireNamesLike(edges);
    }
    parser.addFirst(edges);
    header.requireComplete(load, edges.size());
    Graph graph = load.build(edges, header.direction());
    load.requireOneSpellingOfNumbers(graph, name());
    if (first.hasWeight() && !header.isUnweighted()) {
      load.noteWeights();
    }
    if (header.isBipartite()) {
      load.source().note("its two sides are numbered separately, so they go by L1... and R1...");
    }
    return graph;
  }
}
