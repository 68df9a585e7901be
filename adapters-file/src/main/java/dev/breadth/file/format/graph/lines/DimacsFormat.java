package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.GraphFormat;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Source;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/**
 * The files of the DIMACS challenges: {@code p sp} and its kin have arcs on {@code a} lines, and
 * {@code p edge} has edges on {@code e} lines. PACE's files leave the letter out.
 */
public final class DimacsFormat extends GraphFormat {
  private static final String FORM = "'p sp N M' or 'p edge N M'";
  private static final List<String> DIRECTED = List.of("sp", "max", "min", "asn");
  private static final List<String> UNDIRECTED =
      List.of("edge", "edges", "col", "clq", "tw", "td", "ds", "tww", "cep", "ocr", "vc", "fvs");

  /** Problems whose lines are clauses or sets, and not edges. */
  private static final List<String> NO_GRAPHS = List.of("cnf", "wcnf", "sat", "hs", "htd");

  /** The letters of comments, and of lines that describe a vertex or how the graph was made. */
  private static final String DESCRIPTORS = "cndvx";

  public DimacsFormat() {
    super("dimacs", "A DIMACS p line, then arcs (a) or edges (e).", "gr", "col", "clq", "dimacs");
  }

  @Override
  protected Match matchText(Source source) throws IOException {
    for (Iterator<String> lines = source.head().lines().iterator(); lines.hasNext(); ) {
      Line line = new Line(source.name(), 0, lines.next());
      if (!Blocks.isBlankOrComment(line, "c")) {
        return isProblemLine(line.words()) ? Match.BY_BANNER : Match.NO;
      }
    }
    return Match.NO;
  }

  private static boolean isProblemLine(List<String> words) {
    return words.size() >= 4
        && words.get(0).equals("p")
        && (DIRECTED.contains(words.get(1)) || UNDIRECTED.contains(words.get(1)));
  }

  @Override
  protected Graph read(GraphLoad load) throws IOException {
    Blocks blocks = new Blocks(load);
    Line line = SizeHeader.find(load, blocks, "c", FORM);
    List<String> words = line.words();
    if (words.size() < 4 || !words.get(0).equals("p") || NO_GRAPHS.contains(words.get(1))) {
      throw SizeHeader.malformed(line, FORM);
    }
    SizeHeader size =
        words.get(1).equals("ocr") ? twoLayers(line, blocks) : SizeHeader.of(line, 2, 3, FORM);
    boolean isDirected = DIRECTED.contains(words.get(1));
    char letter = isDirected ? 'a' : 'e';
    // An arc of a minimum-cost flow has its two bounds before its cost.
    int wordsBeforeCost = words.get(1).equals("min") ? 2 : 0;
    OptionalInt cost =
        load.takesWeights(isDirected || load.cost().isPresent())
            ? OptionalInt.of(wordsBeforeCost)
            : OptionalInt.empty();
    size.bind(load);
    blocks.parse(load.threads(), (block, writer) -> takeLine(block, writer, size, letter, cost));
    size.requireEdges(load);

    return load.build(isDirected ? Direction.DIRECTED : Direction.UNDIRECTED);
  }

  /**
   * {@code p ocr N1 N2 M}. If a fifth number follows, the edges come after a line for each vertex.
   */
  private static SizeHeader twoLayers(Line line, Blocks blocks) {
    SizeHeader left = SizeHeader.of(line, 2, 4, FORM);
    SizeHeader size =
        SizeHeader.within(
            line,
            (long) left.vertices() + SizeHeader.of(line, 3, 4, FORM).vertices(),
            left.edges());
    int linesToSkip = line.words().size() > 5 ? size.vertices() : 0;
    while (linesToSkip > 0 && blocks.nextBeyondComments("c").isPresent()) {
      linesToSkip--;
    }
    return size;
  }

  private static void takeLine(
      Block block, RowWriter writer, SizeHeader size, char letter, OptionalInt cost) {
    byte first = block.hasWord() ? block.bytes[block.at] : (byte) 'c';
    if (first == letter) {
      block.skipWord();
      size.takeEdge(block, writer, cost);
    } else if (letter == 'e' && first >= '0' && first <= '9') {
      size.takeEdge(block, writer, cost);
    } else if (DESCRIPTORS.indexOf(first) < 0) {
      throw new BadInputException(
          "expected '%s FROM TO', but found %s; correct or remove the line"
              .formatted(letter, BadInputException.quote(block.text())));
    }
    block.nextLine();
  }
}
