package dev.breadth.file.format.csv;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.csv.CsvRows.Row;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * A reading of the top of a table.
 *
 * @param linesAbove how many lines come before the data: a title, the header
 * @param dataAbove the line of a row above the header that looks like data
 * @param header empty if there is none
 * @param sample the first rows of data
 */
public record CsvDialect(
    char separator,
    long linesAbove,
    OptionalLong dataAbove,
    List<String> header,
    EndColumns ends,
    List<Row> sample) {

  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
  private static final String SEPARATOR_LINE = "sep=";
  private static final int SAMPLE_ROWS = 30;

  /** Whether the file's name says that it is a table. */
  public static boolean isTable(Source source) {
    return source.extension().equals("csv") || source.extension().equals("tsv");
  }

  /** The dialect under a header such as Source/Target, if the table has one. */
  public static Optional<CsvDialect> underUsualHeader(Source source) throws IOException {
    return underHeader(source, EndColumns::usual, EndColumns::sure);
  }

  /** The dialect under a header with these two headings, if the table has one. */
  public static Optional<CsvDialect> underHeader(Source source, String from, String to)
      throws IOException {
    Function<List<String>, Optional<EndColumns>> named = row -> EndColumns.named(row, from, to);
    return underHeader(source, named, named);
  }

  /** The dialect with no header, by the separator that gives the most rows of one width. */
  public static CsvDialect withoutHeader(Source source, EndColumns ends) throws IOException {
    String head = source.head();
    CsvDialect best = new CsvDialect(',', 0, OptionalLong.empty(), List.of(), ends, List.of());
    long bestScore = -1;
    for (char separator : separators(head)) {
      List<Row> rows = sample(source, separator);
      long score = evenness(rows, ends.width());
      if (score > bestScore) {
        best =
            new CsvDialect(
                separator,
                namesSeparator(head) ? 1 : 0,
                OptionalLong.empty(),
                List.of(),
                ends,
                rows);
        bestScore = score;
      }
    }
    return best;
  }

  private static Optional<CsvDialect> underHeader(
      Source source,
      Function<List<String>, Optional<EndColumns>> atTop,
      Function<List<String>, Optional<EndColumns>> belowOtherRows)
      throws IOException {
    for (char separator : separators(source.head())) {
      List<Row> rows = sample(source, separator);
      boolean isAtTop = true;
      for (int at = 0; at < rows.size(); at++) {
        Row row = rows.get(at);
        Optional<EndColumns> ends = (isAtTop ? atTop : belowOtherRows).apply(row.cells());
        if (ends.isPresent()) {
          if (!isAtTop) {
            source.note(
                "its header is on line " + row.lastLine() + "; the rows above it are skipped");
          }
          OptionalLong dataAbove =
              at == 0 ? OptionalLong.empty() : dataAbove(rows.get(at - 1), row, ends.get());
          return Optional.of(
              new CsvDialect(
                  separator,
                  row.lastLine(),
                  dataAbove,
                  row.cells(),
                  ends.get(),
                  rows.subList(at + 1, rows.size())));
        }
        isAtTop &= row.cells().stream().filter(cell -> !cell.isEmpty()).count() < 2;
      }
    }
    return Optional.empty();
  }

  /**
   * The line of the row just above the header, if that looks like data, as in a file that was
   * sorted.
   */
  private static OptionalLong dataAbove(Row above, Row header, EndColumns ends) {
    List<String> cells = above.cells();
    boolean looksLikeData =
        above.lastLine() + 1 == header.line()
            && cells.size() == header.cells().size()
            && !cells.get(0).startsWith("#")
            && !cells.get(ends.from()).isEmpty()
            && !cells.get(ends.to()).isEmpty();
    return looksLikeData ? OptionalLong.of(above.line()) : OptionalLong.empty();
  }

  /** Throws {@link BadInputException} if a row that would be skipped looks like data. */
  public void requireNoDataAbove(Source source) {
    if (dataAbove.isPresent()) {
      throw BadInputException.at(
          source.name(),
          dataAbove.getAsLong(),
          "this row looks like data, but the header is below it; move the header to the top, or put an empty row under a title");
    }
  }

  /** Excel names the separator on a line of its own. */
  private static boolean namesSeparator(String head) {
    return head.startsWith(SEPARATOR_LINE)
        && head.length() > SEPARATOR_LINE.length()
        && SEPARATORS.contains(head.charAt(SEPARATOR_LINE.length()));
  }

  private static List<Character> separators(String head) {
    return namesSeparator(head) ? List.of(head.charAt(SEPARATOR_LINE.length())) : SEPARATORS;
  }

  private static List<Row> sample(Source source, char separator) throws IOException {
    String head = source.head();
    Series<Row> rows =
        CsvRows.of(source.name(), new StringReader(head), separator)
            .keep(row -> row.line() > 1 || !namesSeparator(head));
    List<Row> sample = new ArrayList<>();
    Optional<Row> row = rows.next();
    for (; row.isPresent() && sample.size() < SAMPLE_ROWS; row = rows.next()) {
      sample.add(row.get());
    }
    return sample;
  }

  /** Ranks by how many rows share a sufficient width, then by that width. */
  private static long evenness(List<Row> rows, int leastWidth) {
    Map<Integer, Long> counts = new HashMap<>();
    long best = 0;
    for (Row row : rows) {
      int width = row.cells().size();
      long count = width >= leastWidth ? counts.merge(width, 1L, Long::sum) : 0;
      best = Math.max(best, count << Integer.SIZE | width);
    }
    return best;
  }
}
