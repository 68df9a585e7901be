package dev.breadth.file.format.pairs;

import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.input.DeclaredFormat;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A table with a start and a target in each row. */
public final class CsvPairsFormat extends DeclaredFormat<Pairs> {
  private static final String SEPARATORS = "\t;,|";

  /** Excel names the separator on a line of its own. */
  private static final String SEPARATOR_LINE = "sep=";

  public CsvPairsFormat() {
    super("csv", Pairs.class, "A table of two columns, or one with a header such as from,to.");
  }

  @Override
  public Match match(Source source) {
    return List.of("csv", "tsv").contains(source.extension()) ? Match.BY_FILE_NAME : Match.NO;
  }

  @Override
  public Pairs read(Source source, Options options) throws IOException {
    String head = source.head();
    boolean namesSeparator =
        head.startsWith(SEPARATOR_LINE) && head.length() > SEPARATOR_LINE.length();
    String separators =
        namesSeparator
            ? head.substring(SEPARATOR_LINE.length(), SEPARATOR_LINE.length() + 1)
            : SEPARATORS;
    long above = namesSeparator ? 1 : 0;
    Map<Character, RowSample> samples = new LinkedHashMap<>();
    for (int at = 0; at < separators.length(); at++) {
      char separator = separators.charAt(at);
      RowSample sample =
          sample(
              CsvRows.of(source.name(), new StringReader(head), separator)
                  .keep(row -> row.line() > above));
      Optional<Layout> headed =
          new LayoutSearch(source, Options.NONE, LayoutSearch.Kind.PAIRS).underKnownHeader(sample);
      if (headed.isPresent()) {
        return pairs(source, separator, headed.get());
      }
      samples.put(separator, sample);
    }
    Map.Entry<Character, RowSample> evenest =
        Collections.max(
            samples.entrySet(), Comparator.comparingLong(entry -> entry.getValue().evenness()));
    return pairs(
        source,
        evenest.getKey(),
        new Layout(
            above,
            List.of(),
            EndColumns.FIRST_TWO,
            /* areEndsAssumed= */ true,
            evenest.getValue()));
  }

  private static RowSample sample(Series<TextRow> rows) {
    List<TextRow> first = new ArrayList<>();
    for (Optional<TextRow> row = rows.next();
        row.isPresent() && first.size() < RowSample.ROWS;
        row = rows.next()) {
      first.add(row.get());
    }
    return new RowSample(first);
  }

  private static Pairs pairs(Source source, char separator, Layout layout) {
    boolean isHeaderSure = Headings.sure(layout.header()).isPresent();
    if (!isHeaderSure && layout.header().size() == 2) { // Vertices may be called start and goal.
      source.note("line " + layout.linesAbove() + " is taken as its header, not as a pair");
    }
    Series<Pair> pairs =
        CsvRows.of(source.name(), source.text(), separator)
            .keep(row -> row.line() > layout.linesAbove())
            .keep(row -> !isHeaderSure || !row.cells().equals(layout.header()))
            .keep(row -> row.line() > 1 || !isCellHeader(row.cells()))
            .map(row -> new Pair(source.name(), row.line(), ends(row.cells(), layout)));
    return Pairs.from(source.lines().derive(pairs::next)); // The lines close the source.
  }

  /** A header such as {@code from_row,from_column,to_row,to_column}. */
  private static boolean isCellHeader(List<String> cells) {
    return cells.size() == 4 && cells.getFirst().toLowerCase(Locale.ROOT).contains("row");
  }

  private static List<String> ends(List<String> cells, Layout layout) {
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    EndColumns columns = layout.ends();
    boolean fitsHeader = cells.size() >= columns.width() && filled.size() <= layout.header().size();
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
