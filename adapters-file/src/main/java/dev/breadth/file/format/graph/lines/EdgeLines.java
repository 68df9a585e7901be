package dev.breadth.file.format.graph.lines;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;

/** Parses the lines of an edge list that follow the first. */
final class EdgeLines implements Blocks.Parser {
  private final FirstEdge first;
  private final boolean isBipartite;
  private final boolean needsEvenColumns;
  private final boolean mayBePlain;
  private final byte separator;

  EdgeLines(FirstEdge first, boolean isBipartite, boolean needsEvenColumns) {
    this.first = first;
    this.isBipartite = isBipartite;
    this.needsEvenColumns = needsEvenColumns;
    this.mayBePlain = first.columns() == 2 && !isBipartite;
    this.separator = (byte) (first.line().text().contains("\t") ? '\t' : ' ');
  }

  /** Whether a word past the two names opens a comment or NetworkX's attributes. */
  static boolean endsColumns(int firstCharacter) {
    return firstCharacter == '#' || firstCharacter == '%' || firstCharacter == '{';
  }

  static String oneName(String text) {
    boolean isTable = text.contains(",") || text.contains(";");
    return "expected two names, but found only "
        + BadInputException.quote(text.strip())
        + (isTable
            ? "; for a table, give --input-format csv and perhaps --columns 1,2"
            : "; complete the line or, if the file is of another kind, give its --input-format");
  }

  /** Adds the first edge, ahead of all others. */
  void addFirst(EdgeList edges) {
    EdgeWriter writer = edges.writer();
    writer.moveTo(-1);
    try {
      writer.edge(
          writer.key((isBipartite ? "L" : "") + first.name(0)),
          writer.key((isBipartite ? "R" : "") + first.name(1)));
    } catch (BadInputException problem) {
      throw first.line().mistake(requireNonNull(problem.getMessage()));
    }
    writer.flush();
  }

  @Override
  public void parse(Block block, EdgeWriter writer) {
    if (mayBePlain) {
      block.takePlainEdges(separator, writer);
    }
    if (block.hasLine()) {
      if (block.hasData()) {
        takeEdge(block, writer);
      }
      block.nextLine();
    }
  }

  private void takeEdge(Block block, EdgeWriter writer) {
    int begin = block.at;
    if (isBipartite || (block.named.isEmpty() && block.isShortNumber())) {
      int from = name(block, 'L', writer);
      requireSecondName(block, begin);
      writer.edge(from, name(block, 'R', writer));
    } else {
      block.skipWord();
      int end = block.at;
      requireSecondName(block, begin);
      int second = block.at;
      block.skipWord();
      block
          .named
          .atLine(block.lines)
          .add(begin, end, second, block.at, /* twoWay= */ false, writer);
    }
    if (needsEvenColumns) {
      requireEvenColumns(block);
    }
  }

  private static void requireSecondName(Block block, int lineBegin) {
    if (!block.hasName()) {
      block.at = lineBegin;
      throw new BadInputException(oneName(block.text()));
    }
  }

  private int name(Block block, char side, EdgeWriter writer) {
    if (!isBipartite) {
      return block.name(writer);
    }
    int begin = block.at;
    block.skipWord();
    byte[] name = new byte[1 + block.at - begin];
    name[0] = (byte) side;
    System.arraycopy(block.bytes, begin, name, 1, name.length - 1);
    return writer.key(name, 0, name.length);
  }

  private void requireEvenColumns(Block block) {
    int columns = 2;
    for (; block.hasWord() && !endsColumns(block.bytes[block.at]); columns++) {
      block.skipWord();
    }
    if (columns != first.columns()) {
      throw new BadInputException(
          ("it has %s columns, but line %s has %s; give --input-format edges to take the first two,"
                  + " adjacency for a vertex and its neighbors, contest for an N M header,"
                  + " or csv for names with spaces")
              .formatted(columns, first.line().number(), first.columns()));
    }
  }
}
