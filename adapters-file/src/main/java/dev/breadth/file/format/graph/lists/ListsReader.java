package dev.breadth.file.format.graph.lists;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.domain.graph.NeighborOrder;
import dev.breadth.file.format.graph.Direction;
import dev.breadth.file.format.graph.Load;
import java.io.IOException;

/** Streams a list of lists, or a dictionary of them, into a graph. */
final class ListsReader {
  private static final String FORM = "write [[1, 2], [2], []] or {\"a\": [\"b\"]}";

  private final Load load;
  private final JsonParser json;
  private final EdgeList edges = EdgeList.named();
  private final EdgeWriter writer = edges.writer();
  private int greatest = -1;
  private long greatestLine;
  private boolean hasWeights;

  private ListsReader(Load load, JsonParser json) {
    this.load = load;
    this.json = json;
  }

  static Graph read(Load load) throws IOException {
    try (JsonParser json = dialect().createParser(new PythonText(load.source().text()))) {
      ListsReader reader = new ListsReader(load, json);
      try {
        return reader.read();
      } catch (JsonProcessingException thrown) {
        throw reader.mistake(problem(thrown));
      }
    }
  }

  private static JsonFactory dialect() {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
        .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNameLength(Names.LONGEST_NAME)
                .maxNumberLength(Names.LONGEST_NAME)
                .maxStringLength(Names.LONGEST_NAME)
                .build())
        .build();
  }

  private static String problem(JsonProcessingException thrown) {
    String cause = thrown.getOriginalMessage();
    if (thrown instanceof JsonEOFException || cause.contains("end-of-input")) {
      return "it ends before a bracket is closed; close it or, if it is cut off, get it again";
    }
    if (thrown instanceof StreamConstraintsException) {
      return "a name or the nesting is past the limit; " + FORM;
    }
    if (cause.startsWith("Duplicate")) {
      return "a vertex has a second list (" + cause + "); join the two";
    }
    return cause.split(": | \\(for ", 2)[0] + "; " + FORM + ", or give another --input-format";
  }

  private Graph read() throws IOException {
    JsonToken first = json.nextToken();
    if (first == JsonToken.START_ARRAY) {
      readList();
    } else if (first == JsonToken.START_OBJECT) {
      readDictionary();
    } else {
      throw unexpected("an opening bracket");
    }
    if (json.nextToken() != null) {
      throw unexpected("the end of the file");
    }
    writer.flush();
    if (hasWeights) {
      load.noteWeights();
    }
    return load.build(edges, Direction.DIRECTED, NeighborOrder.LISTED);
  }

  private void readList() throws IOException {
    int vertices = 0;
    int shortest = Integer.MAX_VALUE;
    int longest = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; vertices++) {
      int length = readPositions(vertices);
      shortest = Math.min(shortest, length);
      longest = Math.max(longest, length);
    }
    if (shortest == vertices && longest == vertices && greatest <= 1 && !load.isFormatGiven()) {
      throw load.mistake(
          "a square of 0s and 1s may be a matrix or lists of neighbors;"
              + " give --input-format matrix or --input-format lists");
    }
    if (greatest >= vertices) {
      throw load.mistake(
          greatestLine,
          ("%s is a neighbor, but the lists are those of the vertices 0 to %s; give each vertex a"
                  + " list, and begin with an empty one if they count from 1")
              .formatted(greatest, vertices - 1));
    }
  }

  /** Reads a list whose items are positions of other lists, and gives its length. */
  private int readPositions(int vertex) throws IOException {
    boolean isNone = json.hasToken(JsonToken.VALUE_NULL);
    if (!(isNone || json.isExpectedStartArrayToken()) || vertex == Graph.MOST_VERTICES) {
      throw unexpected("a list of neighbors");
    }
    writer.vertex(vertex);
    int length = 0;
    for (; !isNone && json.nextToken() != JsonToken.END_ARRAY; length++) {
      int neighbor = isSmallNumber() ? json.getIntValue() : -1;
      if (neighbor < 0 || neighbor >= Graph.MOST_VERTICES) {
        throw unexpected("the position of a list, from 0");
      }
      if (neighbor > greatest) {
        greatest = neighbor;
        greatestLine = line();
      }
      writer.edge(vertex, neighbor);
    }
    return length;
  }

  private boolean isSmallNumber() throws IOException {
    return json.isExpectedNumberIntToken() && json.getNumberType() == JsonParser.NumberType.INT;
  }

  private void readDictionary() throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      int vertex = key();
      writer.vertex(vertex);
      JsonToken opening = json.nextToken();
      if (opening == JsonToken.START_ARRAY) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          writer.edge(vertex, key());
        }
      } else if (opening == JsonToken.START_OBJECT) {
        readWeighted(vertex);
      } else if (opening != JsonToken.VALUE_NULL) {
        throw unexpected("a list of neighbors");
      }
    }
  }

  /** Neighbors as keys, each with a weight or with NetworkX's attributes. */
  private void readWeighted(int vertex) throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      writer.edge(vertex, key());
      JsonToken value = json.nextToken();
      if (value == JsonToken.START_OBJECT) {
        skipAttributes();
      } else if (value.isNumeric()) {
        hasWeights = true;
      } else {
        throw unexpected("a weight");
      }
    }
  }

  private void skipAttributes() throws IOException {
    while (json.nextToken() != JsonToken.END_OBJECT) {
      hasWeights |= json.getText().equals("weight");
      json.nextToken();
      json.skipChildren();
    }
  }

  private int key() throws IOException {
    JsonToken token = json.currentToken();
    boolean isText = token == JsonToken.FIELD_NAME || token == JsonToken.VALUE_STRING;
    if (!isText && token != JsonToken.VALUE_NUMBER_INT) { // 2.0 may or may not mean the vertex 2.
      throw unexpected("a vertex, as a whole number or a name in quotes");
    }
    try {
      return writer.key(json.getText());
    } catch (BadInputException problem) {
      throw mistake(requireNonNull(problem.getMessage()));
    }
  }

  private BadInputException unexpected(String wanted) throws IOException {
    String found = json.hasCurrentToken() ? BadInputException.quote(json.getText()) : "nothing";
    return mistake("expected " + wanted + ", but found " + found + "; " + FORM);
  }

  private BadInputException mistake(String problem) {
    return load.mistake(line(), problem);
  }

  private long line() {
    return json.currentLocation().getLineNr();
  }
}
