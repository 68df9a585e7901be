package dev.breadth.file.format.table;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;

/**
 * Finds the {@link Layout} of a table from its first rows and the user's options. It refuses rather
 * than guess.
 */
public final class LayoutSearch {

  private static final int MOST_TITLE_ROWS = 30;

  private final Source source;
  private final Optional<List<String>> columns;
  private final Optional<Boolean> hasHeader;
  private final Kind kind;
  private final boolean isFormatGiven;

  /** What a format leads one to expect of the first row. */
  public enum Kind {
    /** It has a header, perhaps below a title. */
    TABLE,
    /** It has no header as a rule, and its first two columns are the ends. */
    EDGE_LIST,
    /** A table of starts and targets, which no option applies to. */
    PAIRS
  }

  public LayoutSearch(Source source, Options options, Kind kind) {
    this.source = source;
    this.columns = options.get(TableOptions.COLUMNS);
    this.hasHeader = options.get(TableOptions.HEADER);
    this.kind = kind;
    this.isFormatGiven = options.has(CommonOptions.INPUT_FORMAT);
  }

  /**
   * The layout under a row that has the headings of {@code --columns}, or else usual ones; empty if
   * no row has.
   */
  public Optional<Layout> underKnownHeader(RowSample sample) {
    if (!hasHeader.orElse(true) || sample.isEmpty()) {
      return Optional.empty();
    }
    Optional<EndColumns> numbered = numberedEnds(sample);
    boolean isAtTop = true;
    for (int at = 0; at < Math.min(sample.rows().size(), MOST_TITLE_ROWS); at++) {
      TextRow row = sample.rows().get(at);
      RowSample data = sample.below(at);
      Optional<EndColumns> ends =
          columns.isPresent() && numbered.isEmpty()
              ? namedEnds(row, isAtTop)
              : usualEnds(row, data, isAtTop, numbered);
      if (ends.isPresent()) {
        if (!isAtTop) {
          skipTitle(sample.rows().get(at - 1), row, ends.get());
        }
        return Optional.of(under(row, ends.get(), /* areEndsAssumed= */ false, data));
      }
      isAtTop &= row.filled() < 2;
      if (kind == Kind.EDGE_LIST || (!isAtTop && hasHeader.isPresent())) {
        break; // The header can only be the first row.
      }
    }
    return Optional.empty();
  }

  /** The layout of rows whose headings are known for certain. */
  public Layout under(List<String> headings, RowSample data) {
    TextRow header = new TextRow(1, 1, headings);
    Optional<EndColumns> ends =
        columns.isPresent()
            ? EndColumns.named(headings, columns.get().get(0), columns.get().get(1))
                .or(() -> numberedEnds(new RowSample(List.of(header))))
            : Headings.usual(headings).isEmpty()
                ? Optional.empty()
                : Optional.of(EndGuess.of(source, header, data, /* takesColumns= */ true));
    return new Layout(
        0,
        headings,
        ends.orElseThrow(() ->
            mistake(
                header,
                "its columns are " + header.quoted() + "; name the two ends with --columns A,B")),
        /* areEndsAssumed= */ false,
        data);
  }

  /**
   * The ends, if {@code --columns} gives positions. A 0, or a number past the last column, can only
   * be a heading.
   */
  private Optional<EndColumns> numberedEnds(RowSample sample) {
    long from = columns.map(names -> Values.count(names.get(0))).orElse(-1L);
    long to = columns.map(names -> Values.count(names.get(1))).orElse(-1L);
    int width = sample.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    return Math.min(from, to) < 1 || from == to || Math.max(from, to) > width
        ? Optional.empty()
        : Optional.of(new EndColumns((int) from - 1, (int) to - 1));
  }

  private Optional<EndColumns> namedEnds(TextRow row, boolean isAtTop) {
    List<String> names = columns.orElseThrow();
    if (Values.count(names.get(0)) >= 0
        && Values.count(names.get(1)) >= 0
        && (!isAtTop || (names.contains("0") && !RowSample.countsFromZero(row.cells())))) {
      return Optional.empty();
    }
    return EndColumns.named(row.cells(), names.get(0), names.get(1));
  }

  private Optional<EndColumns> usualEnds(
      TextRow row, RowSample data, boolean isAtTop, Optional<EndColumns> numbered) {
    Optional<EndColumns> sure = Headings.sure(row.cells());
    boolean isExpected = hasHeader.isPresent() || (kind != Kind.EDGE_LIST && numbered.isEmpty());
    boolean isSureHeader =
        sure.isPresent()
            && (kind != Kind.EDGE_LIST
                || (!isTakenAsItStands() && !data.usesNameOf(row.cells(), sure.get())));
    boolean isHeader =
        (isAtTop && isExpected) ? !Headings.usual(row.cells()).isEmpty() : isSureHeader;
    if (!isHeader) {
      return Optional.empty();
    }
    return numbered.isPresent()
        ? numbered
        : Optional.of(EndGuess.of(source, row, data, /* takesColumns= */ kind != Kind.PAIRS));
  }

  /** A row right above the header may be data, as in a file that was sorted. */
  private void skipTitle(TextRow above, TextRow header, EndColumns ends) {
    boolean looksLikeData =
        above.lastLine() + 1 == header.line()
            && above.cells().size() == header.cells().size()
            && !above.cell(0).startsWith("#")
            && !above.cell(ends.from()).isEmpty()
            && !above.cell(ends.to()).isEmpty();
    if (looksLikeData && !isFormatGiven) {
      throw mistake(
          above,
          "this row looks like data, but the header is below it; move the header to the top, or put an empty row under a title");
    }
    source.note("its header is on line " + header.lastLine() + "; the rows above it are skipped");
  }

  private Layout under(TextRow header, EndColumns ends, boolean areEndsAssumed, RowSample data) {
    if (!data.isEmpty()
        && String.join("", data.first().cells())
            .matches("[-=+:| ]{3,}")) { // SQL shells and Markdown draw a rule under the header.
      return under(
          new TextRow(header.line(), data.first().lastLine(), header.cells()),
          ends,
          areEndsAssumed,
          data.below(0));
    }
    boolean isShort =
        !data.isEmpty()
            && data.rows().stream().allMatch(row -> row.filled() > header.cells().size());
    if (isShort
        && Values.count(header.cell(0)) < 0
        && numberedEnds(data).isEmpty()
        && data.first().filled() == header.cells().size() + 1
        && data.holdsOnly(0, cell -> Values.count(cell) >= 0)) {
      throw mistake(
          header,
          "the rows have one more cell than this header; if they begin with a row number, give --header yes --columns %s,%s, and if not, --header yes --columns %s,%s"
              .formatted(ends.from() + 2, ends.to() + 2, ends.from() + 1, ends.to() + 1));
    }
    boolean namesNoColumn = isShort && (areEndsAssumed || numberedEnds(data).isPresent());
    return new Layout(
        header.lastLine(), namesNoColumn ? List.of() : header.cells(), ends, areEndsAssumed, data);
  }

  /**
   * The layout of a table with no known header.
   *
   * @param comment the comment right above the rows, without its mark, where some programs put the
   *     header
   * @param isHeaded whether the first row has a heading that another option names
   */
  public Layout otherwise(RowSample sample, Optional<TextRow> comment, boolean isHeaded) {
    Optional<EndColumns> numbered = numberedEnds(sample);
    TextRow first = sample.first();
    if (columns.isPresent() && numbered.isEmpty()) {
      throw mistake(
          first,
          "it has no columns %s, and begins with %s; give --columns A,B with two names from its header, or with numbers from 1"
              .formatted(BadInputException.quote(String.join(",", columns.get())), first.quoted()));
    }
    EndColumns ends = numbered.orElse(EndColumns.FIRST_TWO);
    if (hasHeader.orElse(isHeaded)) {
      return underFirstRow(sample, comment, numbered);
    }
    if (hasHeader.isEmpty() && kind == Kind.TABLE && numbered.isEmpty()) {
      throw noUsualHeader(sample);
    }
    if (hasHeader.isEmpty() && !isTakenAsItStands() && mayBeHeader(sample, ends)) {
      throw likeHeader(source, first);
    }
    return new Layout(0, List.of(), ends, numbered.isEmpty(), sample);
  }

  /** The refusal of a first row that may be a header or an edge. */
  public static BadInputException likeHeader(Source source, TextRow first) {
    return BadInputException.at(
        source.name(),
        first.line(),
        first.quoted()
            + " looks like a header; give --header yes, or --header no if it is an edge");
  }

  private boolean mayBeHeader(RowSample sample, EndColumns ends) {
    List<String> cells = sample.first().cells();
    // In an edge list, 0 1 2 is a common first edge with its weight.
    boolean isNumberedEdge =
        kind == Kind.EDGE_LIST
            && RowSample.countsFromZero(cells)
            && !sample.below(0).holdsOnly(0, cell -> !Values.isNumberOrTime(cell));
    return !isNumberedEdge
        && (Headings.sure(cells).isPresent()
            || sample.below(0).mayBeHeadedBy(sample.first(), ends));
  }

  private Layout underFirstRow(
      RowSample sample, Optional<TextRow> comment, Optional<EndColumns> numbered) {
    EndColumns ends = numbered.orElse(EndColumns.FIRST_TWO);
    if (comment.isPresent()
        && !mayBeHeader(sample, ends)
        && sample.mayBeHeadedBy(comment.get(), ends)) {
      return under(comment.get(), ends, numbered.isEmpty(), sample);
    }
    int at = 0;
    while (kind == Kind.TABLE
        && sample.rows().get(at).filled() < 2
        && at + 1 < sample.rows().size()) {
      at++;
    }
    TextRow header = sample.rows().get(at);
    RowSample data = sample.below(at);
    boolean areEndsClear =
        header.cells().size() <= 2
            || Headings.arePair(header.cell(0), header.cell(1))
            || !data.holdsOnly(0, Values::isNumberOrTime)
            || (Headings.headsAFact(header.cell(2)) && !Headings.headsAFact(header.cell(0)));
    if (numbered.isEmpty() && !areEndsClear) {
      throw mistake(
          header,
          "the header "
              + header.quoted()
              + " does not show which columns are the ends; name them with --columns A,B");
    }
    return under(header, ends, numbered.isEmpty(), data);
  }

  private BadInputException noUsualHeader(RowSample sample) {
    TextRow first = sample.first();
    return mistake(
        first,
        ("it has no header such as Source,Target or from,to, and begins with %s; if that is a header, name two of its columns with --columns A,B,"
                + " and if it is an edge, give --header no, or --columns with numbers from 1")
            .formatted(first.quoted()));
  }

  private boolean isTakenAsItStands() {
    return kind == Kind.EDGE_LIST && isFormatGiven;
  }

  private BadInputException mistake(TextRow row, String problem) {
    return BadInputException.at(source.name(), row.line(), problem);
  }
}
