package dev.breadth.file.format.graph.lists;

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
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.Names;
import dev.breadth.file.format.graph.GraphLoad;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.RowWriter;
import dev.breadth.file.input.TextBytes;
import dev.breadth.spi.input.Lines;
import java.io.IOException;

/**
 * A file of JSON, or of what Python prints, while a graph is read from it.
 *
 * @param form how the file should look, for messages
 */
record Json(GraphLoad load, JsonParser parser, String form) {
  /** Reads the one value of the file, which begins at the parser's token. */
  @FunctionalInterface
  interface Reading {
    Graph read(Json json) throws IOException;
  }

  static Graph read(GraphLoad load, PythonText.Tuples tuples, String form, Reading reading)
      throws IOException {
    load.keepSpellingsApart(); // Here quotes say that a name is text.
    try (JsonParser parser = dialect().createParser(new PythonText(load.source().text(), tuples))) {
      Json json = new Json(load, parser, form);
      try {
        parser.nextToken();
        return reading.read(json);
      } catch (JsonProcessingException thrown) {
        throw json.mistake(json.problem(thrown));
      }
    }
  }

  private static JsonFactory dialect() {
    return JsonFactory.builder()
        .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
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

  private String problem(JsonProcessingException thrown) {
    String cause = thrown.getOriginalMessage();
    if (thrown instanceof JsonEOFException || cause.contains("end-of-input")) {
      return "it ends before a bracket is closed; close it or, if it is cut off, get it again";
    }
    if (thrown instanceof StreamConstraintsException) {
      return cause.contains("nesting")
          ? "it is nested past the limit of "
              + StreamReadConstraints.DEFAULT_MAX_DEPTH
              + " levels; "
              + form
          : "a name is longer than the limit of " + Names.LONGEST_NAME + " bytes; shorten it";
    }
    if (cause.startsWith("Duplicate")) {
      return "a vertex has a second list (" + cause + "); join the two";
    }
    return cause.split(": | \\(for ", 2)[0] + "; " + form;
  }

  /** The key of the vertex that the token names. */
  int vertex(RowWriter writer) throws IOException {
    JsonToken token = parser.currentToken();
    boolean isText = token == JsonToken.FIELD_NAME || token == JsonToken.VALUE_STRING;
    if (!isText && token != JsonToken.VALUE_NULL && !token.isNumeric()) {
      throw unexpected("a vertex, as a whole number or a name in quotes");
    }
    if (token == JsonToken.VALUE_NUMBER_FLOAT
        && !parser.isNaN()
        && !load.options().has(GraphOptions.NUMBERS)) {
      throw mistake(
          BadInputException.quote(parser.getText())
              + " is no whole number; give --numbers value if it names a vertex all the same");
    }
    try {
      return writer.key(parser.getText());
    } catch (BadInputException problem) {
      throw mistake(problem.getMessage());
    }
  }

  /** Passes the value that begins at the token, and tells whether it is or holds a weight. */
  boolean skipAttributes() throws IOException {
    boolean hasWeight = parser.currentToken().isNumeric();
    long limit = parser.currentLocation().getCharOffset() + Lines.LONGEST_LINE;
    for (int open = parser.currentToken().isStructStart() ? 1 : 0; open > 0; ) {
      JsonToken token = parser.nextToken();
      open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      hasWeight |=
          open == 1 && token == JsonToken.FIELD_NAME && parser.currentName().equals("weight");
      if (parser.currentLocation().getCharOffset() > limit) {
        throw TextBytes.endless("attributes");
      }
    }
    return hasWeight;
  }

  void requireEnd() throws IOException {
    if (parser.nextToken() != null) {
      throw unexpected("the end of the file");
    }
  }

  BadInputException unexpected(String wanted) throws IOException {
    String found = parser.hasCurrentToken() ? BadInputException.quote(parser.getText()) : "nothing";
    return mistake("expected " + wanted + ", but found " + found + "; " + form);
  }

  BadInputException mistake(String problem) {
    return load.mistake(line(), problem);
  }

  long line() {
    return parser.currentLocation().getLineNr();
  }
}
