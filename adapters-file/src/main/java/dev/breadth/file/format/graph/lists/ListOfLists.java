package dev.breadth.file.format.graph.lists;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.list.IntList;
import java.io.IOException;

/** Reads a list whose items list the positions of their neighbors. */
final class ListOfLists {
  private final Json json;
  private final JsonParser parser;
  private final EdgeWriter writer;

  /** The neighbors, for as long as every list has two. */
  private final IntList twos = new IntList();

  private int vertices;
  private int shortest = Integer.MAX_VALUE;
  private int longest;
  private int greatest = -1;
  private long greatestLine;

  ListOfLists(Json json, EdgeWriter writer) {
    this.json = json;
    this.parser = json.parser();
    this.writer = writer;
  }

  void read() throws IOException {
    for (; parser.nextToken() != JsonToken.END_ARRAY; vertices++) {
      int length = readPositions(vertices);
      shortest = Math.min(shortest, length);
      longest = Math.max(longest, length);
    }
    if (!json.load().isFormatGiven()) {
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
    if (shortest == 2 && longest == 2 && !areCycles()) {
      throw json.load()
          .mistake(
              "lists of two may be edges, or the neighbors of each vertex;"
                  + " give --input-format tuples or --input-format lists");
    }
  }

  /**
   * Whether each vertex is listed by both its neighbors, as would hardly happen to a list of edges.
   */
  private boolean areCycles() {
    for (int at = 0; at < twos.size(); at++) {
      int vertex = at / 2;
      int neighbor = twos.get(at);
      if (neighbor >= vertices
          || neighbor == vertex
          || (twos.get(2 * neighbor) != vertex && twos.get(2 * neighbor + 1) != vertex)) {
        return false;
      }
    }
    return true;
  }

  /** Reads one vertex's list, and gives its length. */
  private int readPositions(int vertex) throws IOException {
    boolean isNone = parser.hasToken(JsonToken.VALUE_NULL);
    if (!(isNone || parser.isExpectedStartArrayToken()) || vertex == Graph.MOST_VERTICES) {
      throw json.unexpected("a list of neighbors");
    }
    writer.vertex(vertex);
    boolean mayAllBeTwos = shortest >= 2 && longest <= 2;
    int length = 0;
    for (; !isNone && parser.nextToken() != JsonToken.END_ARRAY; length++) {
      int neighbor = position();
      writer.edge(vertex, neighbor);
      if (mayAllBeTwos && length < 2) {
        twos.add(neighbor);
      }
    }
    return length;
  }

  private int position() throws IOException {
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
