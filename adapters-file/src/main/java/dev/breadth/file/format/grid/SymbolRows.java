package dev.breadth.file.format.grid;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.grid.GridOptions;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.input.Source;
import dev.breadth.spi.option.Options;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads rows of symbols in any of the spellings of a text grid, with or without a size line. */
public final class SymbolRows {
  static final int SAMPLE_LINES = 64;
  private static final int SAMPLE_CHARACTERS = 1 << 20;

  /** A list may have each cell on a line of its own. */
  private static final int MOST_LINES_A_ROW = 2 * Grid.LONGEST_SIDE;

  /** What Markdown puts around a pasted map. */
  private static final String FENCE = "```";

  private final String file;
  private final Series<Line> lines;
  private final List<Line> sample = new ArrayList<>();
  private final List<Line> blanksInSample = new ArrayList<>();
  private final RowSink grid;
  private final RowSpacing spacing = new RowSpacing();

  private int rowsSeen;
  private int linesSinceRow;

  /** Present if the map may have floors. */
  private final Optional<FloorBlocks> floors;

  private Optional<MoveSet> hexagons = Optional.empty();

  private SymbolRows(Source source, RowSink grid, Optional<FloorBlocks> floors) {
    this.floors = floors;
    this.grid = grid;
    this.file = source.name();
    this.lines =
        source
            .lines()
            .map(this::notEndless)
            .map(SymbolRows::notTooWide)
            .map(SymbolRows::asTyped)
            .keep(line -> !line.text().startsWith(FENCE));
  }

  /** Throws {@link BadInputException} unless the source is a rectangle of symbols. */
  public static Grid read(Source source, Options options) {
    GridBuilder grid = new GridBuilder(Symbol::typed);
    Optional<FloorBlocks> floors =
        options.get(GridOptions.FLOORS)
            ? Optional.of(new FloorBlocks(source.name()))
            : Optional.empty();
    SymbolRows reader = new SymbolRows(source, RowSink.of(grid), floors);
    reader.read(options.has(CommonOptions.INPUT_FORMAT));
    Grid rows = grid.build(/* isTyped= */ true);
    Grid map = floors.map(blocks -> blocks.split(rows)).orElse(rows);
    return reader.hexagons.map(map::asHexagons).orElse(map);
  }

  /** Gives each row to {@code sink}. */
  public static void read(Source source, Options options, RowSink sink) {
    new SymbolRows(source, sink, Optional.empty()).read(options.has(CommonOptions.INPUT_FORMAT));
  }

  private Line notEndless(Line line) {
    linesSinceRow = grid.rows() == rowsSeen ? linesSinceRow + 1 : 0;
    rowsSeen = grid.rows();
    if (linesSinceRow > MOST_LINES_A_ROW) {
      throw line.mistake(
          "it goes on past the limit of "
              + MOST_LINES_A_ROW
              + " lines with no row of the map; check the file");
    }
    return line;
  }

  /** Splitting millions of cells would fill the heap. Only in brackets is a line many rows. */
  private static Line notTooWide(Line line) {
    String text = line.text();
    if (text.length() > Grid.LONGEST_SIDE && text.chars().noneMatch(c -> "[({".indexOf(c) >= 0)) {
      long separators = text.chars().filter(c -> c == ',' || c == ';' || c == '\t').count();
      long gaps =
          IntStream.range(1, text.length())
              .filter(at -> text.charAt(at) == ' ' && text.charAt(at - 1) != ' ')
              .count();
      Optional<String> problem = Grid.sizeProblem(1, Math.max(1, Math.max(separators, gaps)));
      if (problem.isPresent()) {
        throw line.mistake(problem.get());
      }
    }
    return line;
  }

  /** Undoes what web pages and word processors do to spaces, quotes and emoji. */
  private static Line asTyped(Line line) {
    String text =
        line.text()
            .replace(Symbol.EMOJI_STYLE, "")
            .replace('\u00a0', ' ')
            .replace('‘', '\'')
            .replace('’', '\'')
            .replace('“', '"')
            .replace('”', '"');
    return new Line(line.file(), line.number(), text);
  }

  /** The row inside a line such as {@code "S.#",}, copied from a list of strings. */
  private static Optional<Line> unquoted(Line line) {
    String text = line.text().strip();
    int last = text.length() - (text.endsWith(",") ? 2 : 1);
    return last > 1 && "\"'".indexOf(text.charAt(0)) >= 0 && text.indexOf(text.charAt(0), 1) == last
        ? Optional.of(new Line(line.file(), line.number(), text.substring(1, last)))
        : Optional.empty();
  }

  private void read(boolean isFormatGiven) {
    readSample(SAMPLE_LINES, SAMPLE_CHARACTERS);
    floors.ifPresent(this::takeThreeSizes);
    Optional<SizeLine> size = takeSizeLine();
    if (BracketedRows.begins(sample.getFirst())) {
      BracketedRows rows = new BracketedRows(grid, spacing, floors);
      forEachLine(rows::add);
      rows.finish(file);
    } else if (sample.stream().allMatch(line -> unquoted(line).isPresent())) {
      List<Line> rows = sample.stream().flatMap(line -> unquoted(line).stream()).toList();
      RowStyle style = noteHexagons(rows, RowStyle.of(rows));
      forEachLine(line -> addRow(unquoted(line).orElse(line), style));
    } else {
      SheetHeading.refuse(sample, /* takesLabelsForCells= */ isFormatGiven);
      RowStyle style =
          noteHexagons(
              sample,
              RowStyle.Packed.ofDrawing(sample, blanksInSample)
                  .orElseGet(() -> RowStyle.of(sample)));
      forEachLine(line -> addRow(line, style));
    }
    if (grid.rows() == 0) {
      throw noMap();
    }
    // A size that fits all the rows shows that they are one map, however they are spaced.
    size.ifPresent(stated -> stated.require(grid.rows(), grid.columns()));
    if (size.isEmpty() && floors.isEmpty()) {
      spacing.requireOneBlock();
    }
  }

  /** Gives the style to read the rows in. Between staggered symbols, spaces are no cells. */
  private RowStyle noteHexagons(List<Line> rows, RowStyle style) {
    hexagons = StaggeredRows.layout(floors.isPresent() ? FloorBlocks.firstOf(rows) : rows, style);
    return hexagons.isPresent()
            && style instanceof RowStyle.Packed packed
            && packed.widthWithSpaces() > 0
        ? new RowStyle.Spaced()
        : style;
  }

  /** Above rows of three numbers, the sizes have to fit, and to make the first floor too high. */
  private void takeThreeSizes(FloorBlocks blocks) {
    List<Long> sizes = FloorBlocks.sizesIn(sample.get(0));
    if (sizes.isEmpty() || sample.size() == 1) {
      return;
    }
    RowStyle style = RowStyle.of(sample.subList(1, sample.size()));
    if (style.cells(sample.get(0)).size() == 3 && style.cells(sample.get(1)).size() == 3) {
      readSample(Grid.LONGEST_SIDE + 1, Lines.LONGEST_LINE);
      int rows = sample.size() - 1;
      int height = FloorBlocks.firstOf(sample.subList(1, sample.size())).size();
      if ((double) sizes.get(0) * sizes.get(1) * sizes.get(2) != 3.0 * rows
          || (height < rows
              && FloorBlocks.firstOf(sample.subList(height + 1, sample.size())).size() != height)) {
        return;
      }
    }
    blocks.stateSizes(sample.remove(0));
  }

  private void addRow(Line line, RowStyle style) {
    int before = grid.rows();
    style.add(line, grid);
    if (grid.rows() > before) {
      spacing.add(line, line);
    }
  }

  private void readSample(int mostLines, int mostCharacters) {
    for (int characters = 0; sample.size() < mostLines && characters < mostCharacters; ) {
      Optional<Line> line = lines.next();
      if (line.isEmpty()) {
        break;
      }
      String text = line.get().text();
      if (text.isBlank()) {
        // Spaces or tabs alone may be a row, which only the other lines can tell.
        if (!text.isEmpty() && blanksInSample.size() < Grid.LONGEST_SIDE) {
          blanksInSample.add(line.get());
        }
      } else if (!sample.isEmpty() || !text.startsWith("sep=")) { // A spreadsheet's separator.
        sample.add(line.get());
        characters += text.length();
      }
    }
    if (sample.isEmpty()) {
      throw noMap();
    }
  }

  private BadInputException noMap() {
    return new BadInputException(
        file + ": there is no map in it; give rows of symbols, such as S..#");
  }

  /**
   * A first line of one or two numbers states the size, unless it is just a row like the others.
   */
  private Optional<SizeLine> takeSizeLine() {
    Optional<SizeLine> size = sample.size() > 1 ? SizeLine.of(sample.getFirst()) : Optional.empty();
    if (size.isPresent() && isRow(size.get())) {
      return Optional.empty();
    }
    size.ifPresent(_ -> sample.removeFirst());
    return size;
  }

  private boolean isRow(SizeLine first) {
    List<Line> rest = sample.subList(1, sample.size());
    if (BracketedRows.begins(rest.getFirst())) {
      return false;
    }
    RowStyle style = RowStyle.of(rest);
    List<String> cells = style.cells(first.line());
    if (cells.size() != style.cells(rest.getFirst()).size()
        || !cells.stream().allMatch(SizeLine::isNumber)) {
      return false;
    }
    // Such a map is very narrow, so it is cheap to hold all of it and count its rows.
    if (first.allowsColumns(cells.size())) {
      readSample(Grid.LONGEST_SIDE + 1, Lines.LONGEST_LINE);
    }
    if (!first.fits(sample.size() - 1, cells.size())) {
      return true;
    }
    Set<String> shown = new HashSet<>();
    sample.subList(1, sample.size()).forEach(line -> shown.addAll(style.cells(line)));
    // Numbers with no 0 among them are costs, and any other number could be one too.
    boolean areCosts =
        !shown.contains("0")
            && !shown.equals(Set.of("1"))
            && shown.stream().allMatch(SizeLine::isNumber);
    shown.addAll(List.of("0", "1"));
    if (areCosts || shown.containsAll(cells)) {
      throw first
          .line()
          .mistake(
              "this could be the map's size or its first row; remove it if it is the size, or else write the map as a list of lists, such as [[1, 2], [2, 1]]");
    }
    return false;
  }

  private void forEachLine(Consumer<Line> reader) {
    Consumer<Line> located =
        line -> {
          try {
            reader.accept(line);
            grid.noteLine(line.number());
          } catch (BadInputException wrong) {
            throw line.mistake(wrong.getMessage());
          }
        };
    Stream.concat(sample.stream(), blanksInSample.stream())
        .sorted(Comparator.comparingLong(Line::number))
        .forEach(located);
    lines.forEach(located);
  }
}
