package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.Values;
import dev.breadth.spi.input.Line;
import java.util.List;
import java.util.OptionalInt;

/** A line that binds a file to its numbers of vertices and edges. The vertices are 1 and up. */
record SizeHeader(Line line, int vertices, long edges) {

  /**
   * Reads two of the line's words.
   *
   * @param form how the line should look, for a message
   */
  static SizeHeader of(Line line, int verticesWord, int edgesWord, String form) {
    return within(line, number(line, verticesWord, form), number(line, edgesWord, form));
  }

  /** The header with these numbers, if they are within the limits. */
  static SizeHeader within(Line line, long vertices, long edges) {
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
    long number = index < words.size() ? Values.count(words.get(index)) : -1;
    if (number < 0) {
      throw malformed(line, form);
    }
    return number;
  }

  static BadInputException malformed(Line line, String form) {
    return line.mistake(
        "expected the header %s, but found %s; correct it, or give another --input-format"
            .formatted(form, BadInputException.quote(line.text())));
  }

  /** Takes the first line that is no comment, which must be there. */
  static Line find(GraphLoad load, Blocks blocks, String commentMarks, String form) {
    return blocks
        .nextBeyondComments(commentMarks)
        .orElseThrow(() -> load.mistake("the header " + form + " is missing; add it"));
  }

  /** Tells the load how many vertices there are. */
  void bind(GraphLoad load) {
    load.numberVertices(1, vertices);
  }

  /** Adds the edge between the next two words. If it has a cost, that comes after so many more. */
  void takeEdge(Block block, RowWriter writer, OptionalInt wordsBeforeCost) {
    int from = block.numberedVertex(vertices);
    int to = block.numberedVertex(vertices);
    if (wordsBeforeCost.isPresent()) {
      for (int word = 0; word < wordsBeforeCost.getAsInt(); word++) {
        block.skipWord();
      }
      block.takeWeight(writer);
    }
    writer.edge(from, to);
  }

  /**
   * Where the cost stands for {@link #takeEdge}, if the user wants the value right after the ends.
   */
  static OptionalInt costAfterEnds(GraphLoad load, boolean hasWeights) {
    return load.takesWeights(hasWeights) ? OptionalInt.of(0) : OptionalInt.empty();
  }

  void requireEdges(GraphLoad load) {
    long found = load.edges().size();
    if (found != edges) {
      throw load.miscount(line.number(), edges, found, "edges");
    }
  }
}
