package dev.breadth.file.format.graph.parquet;

import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.TableFormat;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.List;

/** A table in Apache Parquet. Only the columns that a question needs are read. */
public final class ParquetFormat extends TableFormat {
  public ParquetFormat() {
    super("parquet", "A table in Parquet, or a folder of them.", "parquet", "pq", "parq");
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.with(TableOptions.COLUMNS, TableOptions.TWO_SIDED);
  }

  /** The byte after the mark begins the header of a page, and is in no text. */
  @Override
  protected Match matchText(Source source) throws IOException {
    return source.firstLine().startsWith(ParquetFile.MARK + "\025") ? Match.BY_BANNER : Match.NO;
  }

  @Override
  protected void readRows(GraphLoad load) throws IOException {
    ParquetRows.read(load);
  }
}
