package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.Load;
import dev.breadth.spi.input.Line;
import java.util.List;

/** A line that binds a file to its numbers of vertices and edges. The vertices are 1 and up. */
record SizeHeader(Line line, int vertices, long edges) {
  private static final int MOST_DIGITS = 18;

  /**
   * Reads two of the line's words.
   *
   * @param form how the line should look, for a message
   */
  static SizeHeader of(Line line, int verticesWord, int edgesWord, String form) {
    long vertices = number(line, verticesWord, form);
    long edges = number(line, edgesWord, form);
    if (vertices > Graph.MOST_VERTICES || edges > Graph.MOST_ARCS) {
      throw line.mistake(
          "the header is past the limit of %s vertices and %s edges; use a part of the graph"
              .formatted(Graph.MOST_VERTICES, Graph.MOST_ARCS));
    }
    return new SizeHeader(line, (int) vertices, edges);
  }

  /** The word at {@code index} as a count; a huge one comes out as the greatest {@code long}. */
  static long number(Line line, int index, String form) {
    List<String> words = line.words();
    long number = index < words.size() ? count(words.get(index)) : -1;
    if (number < 0) {
      throw malformed(line, form);
    }
    return number;
  }

  /** The number that a word of digits spells, or -1 for any other word. */
  static long count(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (word.charAt(at) < '0' || word.charAt(at) > '9') {
        return -1;
      }
    }
    if (word.isEmpty()) {
      return -1;
    }
    return word.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(word);
  }

  static BadInputException malformed(Line line, String form) {
    return line.mistake(
        "expected the header %s, but found %s; correct it, or give another --input-format"
            .formatted(form, BadInputException.quote(line.text())));
  }

  /** Takes the first line that is no comment, which must be there. */
  static Line find(Load load, Blocks blocks, String commentMarks, String form) {
    return blocks
        .nextBeyondComments(commentMarks)
        .orElseThrow(() -> load.mistake("the header " + form + " is missing; add it"));
  }

  EdgeList newList() {
    return EdgeList.numbered(1, vertices);
  }

  /** Adds the edge between the next two words. */
  void takeEdge(Block block, EdgeWriter writer) {
    writer.edge(block.numberedVertex(vertices), block.numberedVertex(vertices));
  }

  void requireEdges(Load load, long found) {
    if (found != edges) {
      throw load.miscount(line.number(), edges, found, "edges");
    }
  }
}
