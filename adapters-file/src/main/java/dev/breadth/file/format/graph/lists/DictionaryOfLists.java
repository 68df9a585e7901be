package dev.breadth.file.format.graph.lists;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.file.format.csv.EndColumns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads a dictionary from each vertex to its neighbors, which may be the keys of another. */
final class DictionaryOfLists {
  /** The first keys that NetworkX, D3 and Cytoscape give a graph whose edges are records. */
  private static final Set<String> NODE_LINK_KEYS =
      Set.of("directed", "nodes", "links", "edges", "elements");

  private final Json json;
  private final JsonParser parser;
  private final EdgeWriter writer;

  /** The first two keys whose own first key is 0, as pandas numbers the rows of a column. */
  private final List<String> numberedColumns = new ArrayList<>();

  private boolean hasWeights;
  private boolean hasZeroLoop;
  private boolean hasZeroEdge;

  DictionaryOfLists(Json json, EdgeWriter writer) {
    this.json = json;
    this.parser = json.parser();
    this.writer = writer;
  }

  void read() throws IOException {
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.getText();
      int vertex = json.vertex(writer);
      writer.vertex(vertex);
      try {
        readNeighbors(name, vertex);
      } catch (BadInputException wrong) {
        throw NODE_LINK_KEYS.contains(name)
            ? json.mistake(
                "this looks like node-link JSON, which is not read; export GraphML or a CSV of edges")
            : wrong;
      }
    }
    if (!json.load().isFormatGiven()) {
      requireNoDataFrame();
    }
    if (hasWeights) {
      json.load().noteWeights();
    }
  }

  private void requireNoDataFrame() {
    if (EndColumns.sure(numberedColumns).isPresent() || (hasZeroLoop && hasZeroEdge)) {
      throw json.load()
          .mistake(
              "this looks like a table by columns, as pandas writes it; save its edges as CSV,"
                  + " or give --input-format lists to take every inner key for a neighbor");
    }
  }

  private void readNeighbors(String name, int vertex) throws IOException {
    JsonToken opening = parser.nextToken();
    if (opening == JsonToken.START_ARRAY) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        writer.edge(vertex, json.vertex(writer));
      }
    } else if (opening == JsonToken.START_OBJECT) {
      parser.nextToken();
      if (numberedColumns.size() < 2 && parser.getText().equals("0")) {
        numberedColumns.add(name);
      }
      readWeighted(vertex);
    } else if (opening != JsonToken.VALUE_NULL) {
      throw json.unexpected("a list of neighbors");
    }
  }

  /** Neighbors as keys, each with a weight or with NetworkX's attributes. */
  private void readWeighted(int vertex) throws IOException {
    for (; !parser.hasToken(JsonToken.END_OBJECT); parser.nextToken()) {
      int neighbor = json.vertex(writer);
      writer.edge(vertex, neighbor);
      JsonToken value = parser.nextToken();
      if (value != JsonToken.START_OBJECT && !value.isNumeric()) {
        throw json.unexpected("a weight");
      }
      boolean isZero = value.isNumeric() && parser.getDoubleValue() == 0;
      hasZeroLoop |= isZero && neighbor == vertex;
      hasZeroEdge |= isZero && neighbor != vertex;
      hasWeights |= json.skipAttributes();
    }
  }
}
