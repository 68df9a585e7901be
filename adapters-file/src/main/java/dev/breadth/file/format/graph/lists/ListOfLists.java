package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.graph.Graph;
import dev.breadth.file.format.graph.RowWriter;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a list whose items list the positions of their neighbors. */
final class ListOfLists {
  private static final int FEW_LISTS = 4;

  private final Json json;
  private final JsonParser parser;
  private final RowWriter writer;

  /**
   * How many lists begin with their own position, as edges in order do and neighbors hardly ever.
   */
  private int beginWithSelf;

  private int vertices;
  private int shortest = Integer.MAX_VALUE;
  private int longest;
  private int greatest = -1;
  private long greatestLine;

  ListOfLists(Json json, RowWriter writer) {
    this.json = json;
    this.parser = json.parser();
    this.writer = writer;
  }

  void read() {
    for (; parser.nextToken() != JsonToken.END_ARRAY; vertices++) {
      int length = readPositions(vertices);
      shortest = Math.min(shortest, length);
      longest = Math.max(longest, length);
    }
    if (!json.load().isFormatGiven() && json.load().cost().isEmpty()) {
      requireNoOtherReading();
    }
    if (greatest >= vertices) {
      throw json.load()
          .mistake(
              greatestLine,
              ("%s is a neighbor, but the lists are those of the vertices 0 to %s; give each vertex a"
                      + " list, and begin with an empty one if they count from 1")
                  .formatted(greatest, vertices - 1));
    }
  }

  private void requireNoOtherReading() {
    if (shortest == vertices && longest == vertices && greatest <= 1) {
      throw json.load()
          .mistake(
              "a square of 0s and 1s may be a matrix or lists of neighbors;"
                  + " give --input-format matrix or --input-format lists");
    }
    if (shortest == 2 && longest == 2) {
      if (lookLikeEdges()) {
        throw json.load()
            .mistake(
                "lists of two may be edges, or the neighbors of each vertex;"
                    + " give --input-format tuples or --input-format lists");
      }
      json.load()
          .source()
          .note("its lists are read as neighbors; if they are edges, give --input-format tuples");
    }
  }

  private boolean lookLikeEdges() {
    boolean leaveManyUnlisted = greatest < vertices / 4 * 3;
    return greatest >= vertices
        || beginWithSelf > 1
        || (vertices > FEW_LISTS && (beginWithSelf > 0 || leaveManyUnlisted));
  }

  /** Reads one vertex's list, and gives its length. */
  private int readPositions(int vertex) {
    boolean isNone = parser.hasToken(JsonToken.VALUE_NULL);
    if (!(isNone || parser.isExpectedStartArrayToken()) || vertex == Graph.MOST_VERTICES) {
      throw json.unexpected("a list of neighbors");
    }
    writer.vertex(vertex);
    json.noteItem();

    int length = 0;
    for (; !isNone && parser.nextToken() != JsonToken.END_ARRAY; length++) {
      int neighbor = json.neighbor(writer, this::position);
      writer.edge(vertex, neighbor);
      json.noteItem();
      beginWithSelf += length == 0 && neighbor == vertex ? 1 : 0;
    }
    return length;
  }

  private int position() {
    boolean isSmallNumber =
        parser.isExpectedNumberIntToken() && parser.getNumberType() == JsonParser.NumberType.INT;
    int position = isSmallNumber ? parser.getIntValue() : -1;
    if (position < 0 || position >= Graph.MOST_VERTICES) {
      throw json.unexpected("the position of a list, from 0");
    }
    if (position > greatest) {
      greatest = position;
      greatestLine = json.line();
    }
    return position;
  }
}
