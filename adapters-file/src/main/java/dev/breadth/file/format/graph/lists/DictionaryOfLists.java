package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.RowSample;
import dev.breadth.file.format.table.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads a dictionary from each vertex to its neighbors, which may be the keys of another. */
final class DictionaryOfLists {
  /** The first keys that NetworkX, D3 and Cytoscape give a graph whose edges are records. */
  private static final Set<String> NODE_LINK_KEYS =
      Set.of("directed", "nodes", "links", "edges", "elements");

  private static final int MOST_COLUMNS = 50;

  private final Json json;
  private final JsonParser parser;
  private final RowWriter writer;

  /** The first keys whose own first key is a number, as pandas numbers the rows of a column. */
  private final List<String> numberedColumns = new ArrayList<>();

  /**
   * The first few keys, and the lengths of their lists. A table has few columns, all equally long.
   */
  private final List<String> firstKeys = new ArrayList<>();

  private final Set<Integer> lengths = new HashSet<>();
  private final Set<Integer> keys = new HashSet<>();
  private final Set<Integer> firstNeighbors = new HashSet<>();

  private long keysSeen;
  private boolean hasRepeatedNeighbor;
  private boolean hasWeights;
  private boolean hasZeroLoop;
  private boolean hasZeroEdge;

  DictionaryOfLists(Json json, RowWriter writer) {
    this.json = json;
    this.parser = json.parser();
    this.writer = writer;
  }

  void read() {
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.getString();
      int vertex = json.vertex(writer);
      writer.vertex(vertex);
      try {
        readNeighbors(name, vertex);
      } catch (BadInputException wrong) {
        if (!json.load().isFormatGiven()
            && (Headings.areAmong(firstKeys) || Headings.areAmong(numberedColumns))) {
          throw likeTable(); // Its other columns may hold what no vertex does.
        }
        throw NODE_LINK_KEYS.contains(name)
            ? json.mistake("this looks like node-link JSON; give --input-format node-link")
            : wrong;
      }
    }
    if (!json.load().isFormatGiven()) {
      requireNoColumns();
    }
    if (hasWeights) {
      json.load().noteWeights(GraphLoad.WEIGHT);
    }
  }

  /**
   * Refuses a table by columns, as pandas writes it: its keys are headings, and none is among the
   * values.
   */
  private void requireNoColumns() {
    boolean hasHeadings = Headings.areAmong(firstKeys);
    boolean mayBeColumns =
        firstKeys.size() > 1
            && lengths.size() == 1
            && !lengths.contains(0)
            && Collections.disjoint(keys, firstNeighbors);
    if ((mayBeColumns
            && (hasHeadings || hasRepeatedNeighbor || lengths.iterator().next() > MOST_COLUMNS))
        || Headings.areAmong(numberedColumns)) {
      throw likeTable();
    }
    if (hasZeroLoop && hasZeroEdge) {
      throw json.load()
          .mistake(
              1,
              "this looks like a matrix, as pandas writes it, in which 0 is no edge; save its edges as CSV, or give --input-format lists to take every inner key for a neighbor");
    }
  }

  private void readNeighbors(String name, int vertex) {
    JsonToken opening = parser.nextToken();
    if (opening == JsonToken.START_ARRAY) {
      readList(name, vertex);
    } else if (opening == JsonToken.START_OBJECT) {
      parser.nextToken();
      if (numberedColumns.size() < MOST_COLUMNS && Values.count(parser.getString()) >= 0) {
        numberedColumns.add(name);
      }
      readWeighted(
          vertex,
          /* mayBeRow= */ keysSeen++ == 0
              && Values.count(name) >= 0
              && !json.load().isFormatGiven());
    } else if (opening != JsonToken.VALUE_NULL) {
      throw json.unexpected("a list of neighbors");
    }
  }

  private void readList(String name, int vertex) {
    boolean mayBeColumn = firstKeys.size() < MOST_COLUMNS;
    Set<Integer> seen = new HashSet<>();
    int length = 0;
    for (; parser.nextToken() != JsonToken.END_ARRAY; length++) {
      int neighbor = json.neighbor(writer, () -> json.vertex(writer));
      writer.edge(vertex, neighbor);
      if (mayBeColumn && length < RowSample.ROWS) {
        hasRepeatedNeighbor |= !seen.add(neighbor);
      }
    }
    if (mayBeColumn) {
      firstKeys.add(name);
      keys.add(vertex);
      firstNeighbors.addAll(seen);
    }
    lengths.add(mayBeColumn ? length : 0);
  }

  /** Neighbors as keys, each with a weight or with NetworkX's attributes. */
  private void readWeighted(int vertex, boolean mayBeRow) {
    List<String> headings = new ArrayList<>();
    for (; !parser.hasToken(JsonToken.END_OBJECT); parser.nextToken()) {
      if (mayBeRow && headings.size() < MOST_COLUMNS) {
        headings.add(parser.currentName());
      }
      int neighbor = json.vertex(writer);
      JsonToken value = parser.nextToken();
      if (value != JsonToken.START_OBJECT && !value.isNumeric()) {
        throw parser.currentName().equals("0") || (mayBeRow && !value.isStructStart())
            ? likeTable()
            : json.unexpected("a weight");
      }
      boolean isZero = value.isNumeric() && parser.getDoubleValue() == 0;
      hasZeroLoop |= isZero && neighbor == vertex;
      hasZeroEdge |= isZero && neighbor != vertex;
      hasWeights |= json.readAttributes(writer);
      writer.edge(vertex, neighbor);
    }
    if (mayBeRow && Headings.areAmong(headings)) {
      throw likeTable();
    }
  }

  private BadInputException likeTable() {
    return json.load()
        .mistake(
            1,
            "this looks like a table; give --input-format records, or --input-format lists if the keys are vertices");
  }
}
