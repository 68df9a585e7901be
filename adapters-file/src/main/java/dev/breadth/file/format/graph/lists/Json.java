package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.input.TextBytes;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** A file of JSON, or of what Python prints, while a graph is read from it. */
final class Json {
  private static final int MOST_LEVELS = 1000;

  private final GraphLoad load;
  private final JsonParser parser;
  private final String form;
  private long items;

  private Json(GraphLoad load, PythonText.Tuples tuples, String form) throws IOException {
    this.load = load;
    this.form = form;
    Reader text = TextBytes.of(load.source(), () -> items).characters();
    this.parser = dialect().createParser(ObjectReadContext.empty(), new PythonText(text, tuples));
  }

  /** Reads the one value of the file, which begins at the parser's token. */
  @FunctionalInterface
  interface Reading {
    void read(Json json);
  }

  /** {@code form} says how the file should look, for messages. */
  static void read(GraphLoad load, PythonText.Tuples tuples, String form, Reading reading)
      throws IOException {
    load.keepSpellingsApart(); // Here quotes say that a name is text.
    Json json = new Json(load, tuples, form);
    try (JsonParser parser = json.parser) {
      parser.nextToken();
      reading.read(json);
    } catch (JacksonIOException unreadable) {
      throw unreadable.getCause();
    } catch (JacksonException thrown) {
      throw json.mistake(json.problem(thrown));
    }
  }

  GraphLoad load() {
    return load;
  }

  JsonParser parser() {
    return parser;
  }

  String form() {
    return form;
  }

  /** Says that a node or an edge was found, so the text is not endless filler. */
  void noteItem() {
    items++;
  }

  private static JsonFactory dialect() {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
        .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MOST_LEVELS)
                .maxNameLength(Names.LONGEST_NAME)
                .maxNumberLength(Names.LONGEST_NAME)
                .maxStringLength(Names.LONGEST_NAME)
                .build())
        .build();
  }

  private String problem(JacksonException thrown) {
    String cause = thrown.getOriginalMessage();
    if (thrown instanceof UnexpectedEndOfInputException || cause.contains("end-of-input")) {
      return "it ends before a bracket is closed; close it or, if it is cut off, get it again";
    }
    if (thrown instanceof StreamConstraintsException) {
      return cause.contains("nesting")
          ? "it is nested past the limit of " + MOST_LEVELS + " levels; " + form
          : "a name is longer than the limit of " + Names.LONGEST_NAME + " bytes; shorten it";
    }
    if (cause.startsWith("Duplicate")) {
      return "a vertex has a second list ("
          + cause.replace("Duplicate Object property ", "")
          + "); join the two";
    }
    return cause.split(": | \\(for ", 2)[0] + "; " + form;
  }

  /** The key of the vertex that the token names. */
  int vertex(RowWriter writer) {
    noteItem();
    JsonToken token = parser.currentToken();
    boolean isText = token == JsonToken.PROPERTY_NAME || token == JsonToken.VALUE_STRING;
    if (!isText && token != JsonToken.VALUE_NULL && !token.isNumeric()) {
      throw unexpected("a vertex, as a whole number or a name in quotes");
    }
    if (token == JsonToken.VALUE_NUMBER_FLOAT
        && !parser.isNaN()
        && !load.options().has(GraphOptions.NUMBERS)) {
      throw mistake(
          BadInputException.quote(parser.getString())
              + " is no whole number; give --numbers value if it names a vertex all the same");
    }
    try {
      return writer.key(parser.getString());
    } catch (BadInputException problem) {
      throw mistake(problem.getMessage());
    }
  }

  /**
   * Passes the value at the token, which is a weight or a dictionary of attributes, and gives it to
   * the writer.
   *
   * @return whether it is or holds a weight
   */
  boolean readAttributes(RowWriter writer) {
    boolean isBare = !parser.currentToken().isStructStart();
    Map<String, String> attributes = isBare ? Map.of() : scalarsOfContainer();
    if (load.cost().isPresent() || load.keepsRows()) {
      if (isBare && load.cost().isPresent()) {
        load.takesWeights(/* hasWeights= */ true);
      }
      try {
        if (isBare) {
          writer.atLine(line()).weight(parser.getString());
        } else {
          writer.atLine(line()).attributes(attributes);
        }
      } catch (BadInputException problem) {
        throw mistake(problem.getMessage());
      }
    }
    return isBare ? parser.currentToken().isNumeric() : attributes.containsKey(GraphLoad.WEIGHT);
  }

  /** Refuses an edge that has no place for the cost that is wanted. */
  void requireNoCost() {
    if (load.cost().isPresent()) {
      throw mistake("the edge has no cost; give it one, or leave out --cost");
    }
  }

  /**
   * Passes the list or dictionary that begins at the token, and gives the plain values that it has
   * under its own keys.
   */
  Map<String, String> scalarsOfContainer() {
    Map<String, String> values = new LinkedHashMap<>();
    for (int open = 1; open > 0; ) {
      JsonToken token = parser.nextToken();
      if (open == 1 && token.isScalarValue() && parser.streamReadContext().inObject()) {
        values.put(parser.currentName(), token == JsonToken.VALUE_NULL ? "" : parser.getString());
      }
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
    }
    return values;
  }

  /**
   * Reads an item of a list of neighbors, and gives its key. With costs it is a pair, as in {@code
   * ("b", 2)}.
   */
  int neighbor(RowWriter writer, KeyReader reader) {
    if (!parser.isExpectedStartArrayToken()) {
      requireNoCost();
      return reader.read();
    }
    if (load.cost().isEmpty()) {
      throw mistake(
          "this may be a neighbor with its cost; give --cost weight if it is. Otherwise " + form);
    }
    parser.nextToken();
    int neighbor = reader.read();
    if (parser.nextToken() == JsonToken.END_ARRAY) {
      requireNoCost();
    }
    readAttributes(writer);
    if (parser.nextToken() != JsonToken.END_ARRAY) {
      throw unexpected("the end of a neighbor and its cost");
    }
    return neighbor;
  }

  /** Reads the vertex at the parser's token. */
  @FunctionalInterface
  interface KeyReader {
    int read();
  }

  /**
   * The value at the token as a table's cell, which is empty for a list or an object. A whole
   * number is the same with or without a point, since one missing value makes pandas add that to a
   * whole column.
   */
  String cell() {
    JsonToken token = parser.currentToken();
    if (token.isStructStart()) {
      scalarsOfContainer();
      return "";
    }
    String text = token == JsonToken.VALUE_NULL ? "" : parser.getString();
    return token == JsonToken.VALUE_NUMBER_FLOAT && text.endsWith(".0")
        ? text.substring(0, text.length() - 2)
        : text;
  }

  void requireEnd() {
    if (parser.nextToken() != null) {
      throw unexpected("the end of the file");
    }
  }

  BadInputException unexpected(String wanted) {
    String found =
        parser.hasCurrentToken() ? BadInputException.quote(parser.getString()) : "nothing";
    return mistake("expected " + wanted + ", but found " + found + "; " + form);
  }

  BadInputException mistake(String problem) {
    return load.mistake(line(), problem);
  }

  long line() {
    return parser.currentLocation().getLineNr();
  }
}
