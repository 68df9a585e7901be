package dev.breadth.file.format.pairs;

import dev.breadth.file.format.csv.CsvDialect;
import dev.breadth.file.format.csv.CsvRows;
import dev.breadth.file.format.csv.EndColumns;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A table with a start and a target in each row. */
public final class CsvPairsFormat implements InputFormat<Pairs> {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String summary() {
    return "A table of two columns, or one with a header such as from,to.";
  }

  @Override
  public Class<Pairs> model() {
    return Pairs.class;
  }

  @Override
  public Match match(Source source) {
    return CsvDialect.isTable(source) ? Match.BY_FILE_NAME : Match.NO;
  }

  @Override
  public Pairs read(Source source, Options options) throws IOException {
    Optional<CsvDialect> headed = CsvDialect.underUsualHeader(source);
    CsvDialect dialect =
        headed.isPresent() ? headed.get() : CsvDialect.withoutHeader(source, new EndColumns(0, 1));
    dialect.requireNoDataAbove(source);
    boolean isHeaderSure = EndColumns.sure(dialect.header()).isPresent();
    if (!isHeaderSure && dialect.header().size() == 2) { // Vertices may be called start and goal.
      source.note("line " + dialect.linesAbove() + " is taken as its header, not as a pair");
    }
    Series<Pair> pairs =
        CsvRows.of(source.name(), source.text(), dialect.separator())
            .keep(row -> row.line() > dialect.linesAbove())
            .keep(row -> !isHeaderSure || !row.cells().equals(dialect.header()))
            .keep(row -> row.line() > 1 || !isCellHeader(row.cells()))
            .map(row -> new Pair(source.name(), row.line(), ends(row.cells(), dialect)));
    return Pairs.from(source.lines().derive(pairs::next)); // The lines close the source.
  }

  /** A header such as {@code from_row,from_column,to_row,to_column}. */
  private static boolean isCellHeader(List<String> cells) {
    return cells.size() == 4 && cells.get(0).toLowerCase(Locale.ROOT).contains("row");
  }

  private static List<String> ends(List<String> cells, CsvDialect dialect) {
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    EndColumns columns = dialect.ends();
    boolean fitsHeader =
        cells.size() >= columns.width() && filled.size() <= dialect.header().size();
    if (fitsHeader) {
      return Stream.of(cells.get(columns.from()), cells.get(columns.to()))
          .filter(cell -> !cell.isEmpty())
          .toList();
    }
    if (filled.size() == 2 || columns.from() > columns.to()) {
      return filled;
    }
    return CellPair.parse(String.join(",", filled)).orElse(filled);
  }
}
