package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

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
  protected Graph read(Load load) throws IOException {
    Blocks blocks = new Blocks(load);
    List<String> banner = banner(SizeHeader.find(load, blocks, "", BANNER));
    boolean hasValues = !banner.get(3).equals("pattern");
    SizeHeader size = size(SizeHeader.find(load, blocks, "%", SIZE));
    EdgeList edges = size.newList();
    blocks.parse(
        edges, load.threads(), (block, writer) -> takeEntry(block, writer, size, hasValues));
    size.requireEdges(load, edges.size());
    if (hasValues) {
      load.noteWeights();
    }
    return load.build(
        edges, banner.get(4).equals("general") ? Direction.DIRECTED : Direction.UNDIRECTED);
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

  private static void takeEntry(Block block, EdgeWriter writer, SizeHeader size, boolean hasValue) {
    if (block.hasData()) {
      size.takeEdge(block, writer);
      if (hasValue && !block.hasWord()) {
        throw new BadInputException(
            "the entry has no value; if the file is cut off, get it again,"
                + " or else write 'pattern' in its banner");
      }
    }
    block.nextLine();
  }
}
