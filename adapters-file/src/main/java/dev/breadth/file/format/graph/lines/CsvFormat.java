package dev.breadth.file.format.graph.lines;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** A table with an edge in each row. */
public final class CsvFormat extends TableFormat {

  public CsvFormat() {
    super("csv", "A table with a header such as Source/Target, or --columns.", "csv", "tsv");
  }

  @Override
  public List<Option<?>> options() {
    return TextTable.OPTIONS;
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    String line = source.firstLine();
    if (line.startsWith("#") || line.startsWith("%")) {
      return Match.NO;
    }
    String cells = line.replace(';', ',').replace('\t', ',');
    return cells.contains(",") && Headings.sure(List.of(cells.split(",", -1))).isPresent()
        ? Match.BY_FIRST_LINES
        : Match.NO;
  }

  @Override
  protected void readRows(GraphLoad load) throws IOException {
    new TextTable(load, LayoutSearch.Kind.TABLE).read();
  }
}
