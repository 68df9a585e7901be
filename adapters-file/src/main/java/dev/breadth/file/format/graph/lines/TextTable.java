package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.EdgeRows;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.Layout;
import dev.breadth.file.format.table.LayoutSearch;
import dev.breadth.file.format.table.Row;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.file.format.table.Values;
import dev.breadth.spi.option.Option;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads a file with an edge on each line: an edge list or a CSV file. They differ only in what is
 * assumed of them.
 */
final class TextTable {
  static final List<Option<?>> OPTIONS =
      GraphOptions.with(
          TableOptions.COLUMNS,
          TableOptions.HEADER,
          TableOptions.TWO_SIDED,
          Separator.OPTION,
          TableOptions.QUOTES,
          Comments.OPTION);

  private final GraphLoad load;
  private final Blocks blocks;
  private final Comments comments;
  private final EdgeListHeader facts = new EdgeListHeader();
  private final Top top;

  /**
   * Whether the user has named the format {@code edges}, which takes the first two words of each
   * line for what they are.
   */
  private final boolean isTakenAsItStands;

  private LayoutSearch.Kind kind;
  private Separator separator = Separator.BLANK;

  TextTable(GraphLoad load, LayoutSearch.Kind kind) throws IOException {
    this.load = load;
    this.kind = kind;
    this.blocks = new Blocks(load);
    this.comments =
        new Comments(load, kind == LayoutSearch.Kind.TABLE ? Comments.SPACED : Comments.ANY);
    this.top = new Top(load, blocks, comments, facts::take);
    this.isTakenAsItStands = kind == LayoutSearch.Kind.EDGE_LIST && load.isFormatGiven();
  }

  void read() {
    long before = load.edges().size();
    Layout layout = layout();
    boolean isInDoubt = layout.areEndsAssumed() && !isTakenAsItStands && !layout.data().isEmpty();
    if (isInDoubt && kind == LayoutSearch.Kind.EDGE_LIST) {
      Lookalikes.requirePlainNames(load, layout.data());
    }
    if (isInDoubt) {
      Lookalikes.requireNoRowNumbers(load, layout.data());
    }
    if (isTakenAsItStands) {
      load.keepSpellingsApart();
    }
    if (separator == Separator.SEMICOLON) {
      load.readCommasAsPoints();
    }
    EdgeRows rows =
        new EdgeRows(
            load,
            layout,
            layout.header().isEmpty() ? headingsInComment(layout) : layout.header(),
            facts.sides());
    int costColumn = rows.further().costColumn();
    parse(
        layout,
        rows,
        costColumn,
        isInDoubt
            ? Optional.of(
                new FurtherColumns(layout.data().first(), separator, comments, costColumn))
            : Optional.empty());
    long count = load.edges().size() - before;
    load.afterCount(count, all -> facts.requireComplete(load, all));
    rows.finish(facts.direction());
    if (load.isFirst()) {
      checkFirstRow(layout, isInDoubt, count);
    }
    checkComments(
        load,
        comments,
        separator,
        layout.data().isEmpty() ? 2 : layout.data().first().cells().size());
    if (layout.header().isEmpty() && hasWeights(layout) && !facts.isUnweighted()) {
      load.noteWeights(GraphLoad.WEIGHT);
    }
    if (facts.sides().isPresent() && !load.options().get(TableOptions.TWO_SIDED)) {
      load.source().note("its two sides are numbered separately, so they go by L1... and R1...");
    }
  }

  /**
   * Only the whole graph shows whether a first row that could be a header was rightly taken for an
   * edge.
   */
  private void checkFirstRow(Layout layout, boolean isInDoubt, long count) {
    Optional<SizeRow> size =
        layout.areEndsAssumed() && facts.direction() == Direction.UNSAID
            ? SizeRow.of(top.sample(separator).first())
            : Optional.empty();
    Optional<Boolean> hasHeader = load.options().get(TableOptions.HEADER);
    if (size.isPresent() && hasHeader.orElse(false)) {
      size.get().addVertices(load);
    }
    if (size.isPresent() && hasHeader.isEmpty() && isInDoubt) {
      load.afterCount(
          count, all -> load.afterBuild(graph -> size.get().requireEdge(load, graph, all - 1)));
    }
    if (load.beginsTable()
        && layout.linesAbove() == 0
        && hasHeader.isEmpty()
        && !isTakenAsItStands
        && !layout.data().isEmpty()) {
      load.afterBuild(graph ->
          Lookalikes.requireNoLoneFirstRow(load, layout.data().first(), layout.ends(), graph));
    }
  }

  /**
   * It is static so that the check keeps none of the buffers, of which a table of many files would
   * have many.
   */
  private static void checkComments(
      GraphLoad load, Comments comments, Separator separator, int columns) {
    if (comments.hasDoubts()) {
      load.afterBuild(graph -> comments.requireRightlyTaken(graph.names(), separator, columns));
    }
  }

  /** A comment right above the rows names their columns if it has a word for each. */
  private List<String> headingsInComment(Layout layout) {
    return top.commentAsRow(separator)
        .map(TextRow::cells)
        .filter(cells ->
            !layout.data().isEmpty() && cells.size() == layout.data().first().cells().size())
        .orElse(List.of());
  }

  private static boolean hasWeights(Layout layout) {
    if (!layout.areEndsAssumed() || layout.data().isEmpty()) {
      return false;
    }
    TextRow first = layout.data().first();
    return Values.number(first.cell(2)).isPresent()
        || String.join(" ", first.cells()).contains("'weight'");
  }

  /** Settles the separator too: a known header shows it best. */
  private Layout layout() {
    List<Separator> candidates = separators();
    LayoutSearch search = new LayoutSearch(load.source(), load.options(), kind);
    Optional<Layout> headed = underKnownHeader(search, candidates, top::sample);
    if (headed.isEmpty()
        && (kind == LayoutSearch.Kind.TABLE || load.options().has(TableOptions.COLUMNS))) {
      headed = underKnownHeader(search, candidates, this::sampleUnderComment);
    }
    if (headed.isPresent()) {
      return headed.get();
    }
    separator = candidates.size() == 1 ? candidates.getFirst() : SeparatorChoice.ofTable(top);
    RowSample sample = top.sample(separator);
    if (sample.isEmpty()) {
      return new Layout(
          0,
          List.of(),
          EndColumns.FIRST_TWO,
          /* areEndsAssumed= */ false,
          sample); // Parsing reports what is wrong with the first row.
    }
    if (!isTakenAsItStands && !isLaidOutByUser()) {
      Lookalikes.requireNoMatrix(load, sample, top.isWholeFile());
    }
    boolean namesCost =
        load.cost()
            .filter(name ->
                Values.count(name) < 0 && Headings.indexOf(sample.first().cells(), name) > 1)
            .isPresent();
    return search.otherwise(sample, top.commentAsRow(separator), /* isHeaded= */ namesCost);
  }

  private Optional<Layout> underKnownHeader(
      LayoutSearch search, List<Separator> candidates, Function<Separator, RowSample> sampler) {
    for (Separator candidate : candidates) {
      // A title such as "Routes from Bern to Basel" is no header.
      boolean isLastResort = candidate == Separator.BLANK && candidates.size() > 1;
      Optional<Layout> layout =
          isLastResort && SeparatorChoice.ofTable(top) != candidate
              ? Optional.empty()
              : search.underKnownHeader(sampler.apply(candidate));
      if (layout.isPresent()) {
        separator = candidate;
        return layout;
      }
    }
    return Optional.empty();
  }

  /** The rows with the comment above them as their first, if that has as many cells. */
  private RowSample sampleUnderComment(Separator candidate) {
    List<TextRow> rows = new ArrayList<>(top.sample(candidate).rows());
    top.commentAsRow(candidate)
        .filter(
            comment -> !rows.isEmpty() && comment.cells().size() >= rows.getFirst().cells().size())
        .ifPresent(comment -> rows.add(0, comment));
    return new RowSample(rows);
  }

  private boolean isLaidOutByUser() {
    return load.options().has(TableOptions.COLUMNS) || load.options().has(TableOptions.HEADER);
  }

  /**
   * The separators that the file may have. An edge list whose names would hold commas is a table
   * after all.
   */
  private List<Separator> separators() {
    if (top.statedSeparator().isPresent()) {
      return List.of(top.statedSeparator().get());
    }
    if (kind == LayoutSearch.Kind.TABLE) {
      return Separator.USUAL;
    }
    if (isTakenAsItStands) {
      return List.of(Separator.BLANK);
    }
    boolean hasTabs = SeparatorChoice.hasEvenTabs(top);
    if (hasTabs && isLaidOutByUser()) {
      return List.of(Separator.TAB);
    }
    Optional<TextRow> spaced = SeparatorChoice.rowWithTabsAndSpaces(top, 2);
    if (spaced.isPresent()) {
      throw load.mistake(spaced.get().line(), SeparatorChoice.TABS_OR_BLANKS);
    }
    Optional<Separator> mark =
        hasTabs ? Optional.empty() : SeparatorChoice.withinNames(top, /* share= */ 0.6);
    kind = mark.isPresent() ? LayoutSearch.Kind.TABLE : kind;
    return List.of(mark.orElse(Separator.BLANK));
  }

  private void parse(
      Layout layout, EdgeRows rows, int costColumn, Optional<FurtherColumns> further) {
    while (blocks.peek().filter(line -> line.number() <= layout.linesAbove()).isPresent()) {
      blocks.next();
    }
    Cells cells = separator.cells(load.options(), comments);
    int columns =
        further
            .map(FurtherColumns::columns)
            .orElse(layout.data().isEmpty() ? 2 : layout.data().first().cells().size());
    boolean mayBePlain =
        rows.takesKeys()
            && columns >= layout.ends().width()
            && costColumn < columns
            && (layout.header().isEmpty() || columns == layout.header().size());
    boolean usesTabs =
        separator == Separator.BLANK
            && blocks.peek().filter(line -> line.text().contains("\t")).isPresent();
    PlainRows plain =
        new PlainRows(
            rows.further(),
            comments,
            (byte) (usesTabs ? '\t' : separator.character),
            columns,
            layout.ends(),
            /* allowsText= */ separator != Separator.BLANK && further.isEmpty());
    boolean needsBothEnds =
        separator == Separator.BLANK && !load.options().has(GraphOptions.MISSING);
    int width = layout.ends().width();
    // Between blanks an empty cell leaves no trace, and the cells after it would shift.
    int fewestCells =
        separator == Separator.BLANK && layout.header().size() > 2 && further.isEmpty()
            ? layout.header().size()
            : 0;
    blocks.cutBetweenRows(cells);
    blocks.parse(
        load.threads(),
        (block, writer) -> {
          if (mayBePlain && writer.isIdle()) {
            plain.take(block, writer);
          }
          if (!block.hasLine()) {
            return;
          }
          if (!comments.covers(block)) {
            cells.split(block);
            Row row = block.row;
            if (needsBothEnds && row.size() < width) {
              throw tooFewNames(row);
            }
            if (row.size() < fewestCells && row.size() > 0) {
              throw tooFewCells(row, fewestCells);
            }
            if (further.isPresent()) {
              further.get().check(row);
            }
            if (row.size() > 0) {
              rows.take(row, writer.atLine(block.lines));
            }
          }
          block.nextLine();
        });
  }

  private static BadInputException tooFewCells(Row row, int columns) {
    return new BadInputException(
        "the row has %s cells, but the header has %s; fill it in, or give --separator space or tab if each of those parts two cells"
            .formatted(row.size(), columns));
  }

  private static BadInputException tooFewNames(Row row) {
    return new BadInputException(
        "expected two names, but found only %s; complete the line, or give --missing skip if it is a vertex with no edge, or --header yes if it is a header"
            .formatted(BadInputException.quote(String.join(" ", row.texts()))));
  }
}
