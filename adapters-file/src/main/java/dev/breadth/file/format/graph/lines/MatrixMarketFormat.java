package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.Values;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** A square Matrix Market matrix in coordinate form. Each stored entry is an edge, a zero too. */
public final class MatrixMarketFormat extends GraphFormat {
  private static final String BANNER = "'%%MatrixMarket matrix coordinate FIELD SYMMETRY'";
  private static final String SIZE = "'ROWS COLUMNS ENTRIES'";

  public MatrixMarketFormat() {
    super("mtx", "A square Matrix Market matrix; each stored entry is an edge.", "mtx", "mm");
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    return isBanner(source.firstLine()) ? Match.BY_BANNER : Match.NO;
  }

  /** The Network Repository writes a single percent sign. */
  private static boolean isBanner(String line) {
    String text = line.strip().toLowerCase(Locale.ROOT);
    return text.startsWith("%%matrixmarket") || text.startsWith("%matrixmarket");
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Blocks blocks = new Blocks(load);
    List<String> banner = banner(SizeHeader.find(load, blocks, "", BANNER));
    boolean hasValues = !banner.get(3).equals("pattern");
    SizeHeader size = size(sizeLine(load, blocks));
    if (load.cost().isPresent()
        && (banner.get(3).equals("complex") || banner.get(4).equals("skew-symmetric"))) {
      throw load.mistake(
          "its values are complex or negative, so they are no costs; leave out --cost");
    }
    OptionalInt cost = SizeHeader.costAfterEnds(load, hasValues);
    size.bind(load);
    blocks.parse(
        load.threads(), (block, writer) -> takeEntry(block, writer, size, hasValues, cost));
    size.requireEdges(load);

    return load.build(banner.get(4).equals("general") ? Direction.DIRECTED : Direction.UNDIRECTED);
  }

  /**
   * The Network Repository writes the size as the last comment. That counts if the line after it
   * can only be an entry.
   */
  private static Line sizeLine(GraphLoad load, Blocks blocks) {
    Optional<Line> comment = Optional.empty();
    while (blocks.peek().filter(line -> Blocks.isBlankOrComment(line, "%")).isPresent()) {
      Line line = blocks.next().orElseThrow();
      comment =
          line.text().isBlank()
              ? comment
              : Optional.of(new Line(line.file(), line.number(), line.text().replace('%', ' ')));
    }
    long stated = comment.map(MatrixMarketFormat::side).orElse(-1L);
    Optional<Line> next = blocks.peek();
    boolean isEntryNext =
        next.isPresent()
            && side(next.get()) < stated
            && Values.count(next.get().words().getFirst()) <= stated;
    return isEntryNext ? comment.orElseThrow() : SizeHeader.find(load, blocks, "%", SIZE);
  }

  /** N, if the line is {@code N N M}; otherwise -1. */
  private static long side(Line line) {
    List<String> words = line.words();
    return words.size() == 3 && words.get(0).equals(words.get(1)) && Values.count(words.get(2)) >= 0
        ? Values.count(words.get(0))
        : -1;
  }

  private static List<String> banner(Line line) {
    List<String> words = line.words().stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
    if (words.contains("array")) {
      throw line.mistake(
          "a dense array stores every entry, so it does not tell which are edges;"
              + " save it in coordinate form");
    }
    if (!isBanner(line.text())
        || words.size() < 5
        || !words.subList(1, 3).equals(List.of("matrix", "coordinate"))
        || !List.of("general", "symmetric", "skew-symmetric", "hermitian").contains(words.get(4))) {
      throw SizeHeader.malformed(line, BANNER);
    }
    return words;
  }

  private static SizeHeader size(Line line) {
    SizeHeader size = SizeHeader.of(line, 0, 2, SIZE);
    long columns = SizeHeader.number(line, 1, SIZE);
    if (columns != size.vertices()) {
      throw line.mistake(
          "the matrix has %s rows and %s columns, but that of a graph is square; use another file"
              .formatted(size.vertices(), columns));
    }
    return size;
  }

  private static void takeEntry(
      Block block, RowWriter writer, SizeHeader size, boolean hasValue, OptionalInt cost) {
    if (block.hasData()) {
      size.takeEdge(block, writer, cost);
      if (hasValue && cost.isEmpty() && !block.hasWord()) {
        throw new BadInputException(
            "the entry has no value; if the file is cut off, get it again,"
                + " or else write 'pattern' in its banner");
      }
    }
    block.nextLine();
  }
}
