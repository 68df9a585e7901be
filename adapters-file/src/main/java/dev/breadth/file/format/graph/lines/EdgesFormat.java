package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** Two names a line, as SNAP and KONECT publish graphs and NetworkX writes them. */
public final class EdgesFormat extends TableFormat {
  public EdgesFormat() {
    super("edges", "Two names a line, perhaps with numbers after them.");
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    boolean isMisnamed =
        source.extension().equals("tsv") && EdgeListHeader.isBanner(source.firstLine());
    return isMisnamed ? Match.BY_BANNER : Match.BY_DEFAULT;
  }

  @Override
  public List<Option<?>> options() {
    return TextTable.OPTIONS;
  }

  @Override
  protected void readRows(GraphLoad load) throws IOException {
    new TextTable(load, LayoutSearch.Kind.EDGE_LIST).read();
  }
}
