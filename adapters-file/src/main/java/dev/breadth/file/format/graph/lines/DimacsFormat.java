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
import java.util.Iterator;
import java.util.List;

/**
 * The files of the DIMACS challenges: {@code p sp} and its kin have arcs on {@code a} lines, and
 * {@code p edge} has edges on {@code e} lines. PACE's files leave the letter out.
 */
public final class DimacsFormat extends GraphFormat {
  private static final String FORM = "'p sp N M' or 'p edge N M'";
  private static final List<String> DIRECTED = List.of("sp", "max", "min", "asn");
  private static final List<String> UNDIRECTED = List.of("edge", "edges", "col", "tw", "td", "ds");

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
  protected Graph read(Load load) throws IOException {
    Blocks blocks = new Blocks(load);
    Line line = SizeHeader.find(load, blocks, "c", FORM);
    if (!isProblemLine(line.words())) {
      throw SizeHeader.malformed(line, FORM);
    }
    SizeHeader size = SizeHeader.of(line, 2, 3, FORM);
    boolean isDirected = DIRECTED.contains(line.words().get(1));
    char letter = isDirected ? 'a' : 'e';
    EdgeList edges = size.newList();
    blocks.parse(edges, load.threads(), (block, writer) -> takeLine(block, writer, size, letter));
    size.requireEdges(load, edges.size());
    if (isDirected) {
      load.noteWeights();
    }
    return load.build(edges, isDirected ? Direction.DIRECTED : Direction.UNDIRECTED);
  }

  private static void takeLine(Block block, EdgeWriter writer, SizeHeader size, char letter) {
    byte first = block.hasWord() ? block.bytes[block.at] : (byte) 'c';
    if (first == letter) {
      block.skipWord();
      size.takeEdge(block, writer);
    } else if (letter == 'e' && first >= '0' && first <= '9') {
      size.takeEdge(block, writer);
    } else if (first != 'c' && first != 'n') { // An n line gives a vertex a weight or a role.
      throw new BadInputException(
          "expected '%s FROM TO', but found %s; correct or remove the line"
              .formatted(letter, BadInputException.quote(block.text())));
    }
    block.nextLine();
  }
}
