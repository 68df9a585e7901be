package dev.breadth.file.format.graph.workbook;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.input.ForeignFiles;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A sheet of an Excel workbook, laid out as a CSV file is. */
public final class XlsxFormat extends TableFormat {
  static final Option<Optional<String>> SHEET =
      Option.single(
              "--sheet",
              "NAME",
              "The sheet of a workbook. Default: the only one with a table of edges.",
              Parsers.text())
          .optional();

  public XlsxFormat() {
    super("xlsx", "A table in an Excel workbook.", "xlsx", "xlsm");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(
        TableOptions.COLUMNS, TableOptions.HEADER, TableOptions.TWO_SIDED, SHEET);
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    return source.firstLine().startsWith("PK\003\004") && ForeignFiles.isOfficeFile(source.head())
        ? Match.BY_BANNER
        : Match.NO;
  }

  @Override
  protected void readRows(GraphLoad load) throws IOException {
    Workbook.read(load);
  }
}
