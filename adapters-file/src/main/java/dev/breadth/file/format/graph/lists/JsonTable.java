package dev.breadth.file.format.graph.lists;

import dev.breadth.domain.route.Views;
import dev.breadth.file.format.graph.RecordTable;
import dev.breadth.file.format.table.Headings;
import dev.breadth.file.format.table.TextRow;
import dev.breadth.spi.input.Series;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Gives the rows of a table in JSON. The fields of an object within a record are columns, named
 * with a dot. A list counts as an empty cell.
 */
final class JsonTable {
  private static final int MOST_COLUMNS = 1000;

  private final Json json;
  private final JsonParser parser;
  private final Map<String, Integer> columns = new LinkedHashMap<>();
  private final List<String> headings = new ArrayList<>();
  private final boolean isArray;

  JsonTable(Json json) {
    this.json = json;
    this.parser = json.parser();
    this.isArray = parser.isExpectedStartArrayToken();
  }

  void read() {
    if (isArray) {
      parser.nextToken();
    }
    if (!parser.isExpectedStartObjectToken()) {
      throw json.unexpected("an object");
    }
    long line = json.line();
    parser.nextToken();
    List<String> cells = new ArrayList<>();
    if (!isArray && parser.hasToken(JsonToken.PROPERTY_NAME)) {
      String heading = parser.currentName();
      if (parser.nextToken().isStructStart()
          && !List.of("jsonl", "ndjson").contains(json.load().source().extension())) {
        readColumns(heading);
        return;
      }
      takeValue(heading, cells);
      parser.nextToken();
    }
    readRecords(restOfRecord(line, cells));
  }

  private void readRecords(TextRow first) {
    Deque<TextRow> ahead = new ArrayDeque<>(List.of(first));
    RecordTable.read(
        json.load(), headings, () -> ahead.isEmpty() ? nextRecord() : Optional.of(ahead.remove()));
  }

  private Optional<TextRow> nextRecord() {
    JsonToken token = parser.nextToken();
    if (token == null || (isArray && token == JsonToken.END_ARRAY)) {
      json.requireEnd();
      return Optional.empty();
    }
    if (token != JsonToken.START_OBJECT) {
      throw json.unexpected("an object");
    }
    long line = json.line();
    parser.nextToken();
    return Optional.of(restOfRecord(line, new ArrayList<>()));
  }

  private TextRow restOfRecord(long line, List<String> cells) {
    for (; !parser.hasToken(JsonToken.END_OBJECT); parser.nextToken()) {
      String key = parser.currentName();
      parser.nextToken();
      takeValue(key, cells);
    }
    json.noteItem();
    return new TextRow(line, line, cells);
  }

  private void takeValue(String key, List<String> cells) {
    if (parser.isExpectedStartObjectToken()) {
      json.scalarsOfContainer().forEach((field, value) -> set(key + "." + field, value, cells));
    } else {
      set(key, json.cell(), cells);
    }
  }

  private void set(String heading, String value, List<String> cells) {
    int column = columns.computeIfAbsent(heading, _ -> columns.size());
    if (column >= MOST_COLUMNS) {
      throw json.mistake("its objects have more different keys than the limit of " + MOST_COLUMNS);
    }
    if (column == headings.size()) {
      headings.add(heading);
    }
    while (cells.size() <= column) {
      cells.add("");
    }
    cells.set(column, value);
  }

  /** Each column is a list, or an object from the labels of the rows to their values. */
  private void readColumns(String firstHeading) {
    headings.add(firstHeading);
    List<String> labels = new ArrayList<>();
    List<List<String>> values = new ArrayList<>(List.of(column(labels)));
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      headings.add(parser.currentName());
      parser.nextToken();
      List<String> itsLabels = new ArrayList<>();
      List<String> column = column(itsLabels);
      if (column.size() != values.getFirst().size() || !itsLabels.equals(labels)) {
        throw json.mistake(
            "the column that ends here has other rows than the first; give all columns the same rows, or in pandas save with orient='records'");
      }
      values.add(column);
    }
    json.requireEnd();
    if (Headings.areAmong(
        labels)) { // pandas can also write an object for each row, under its label.
      RecordTable.read(
          json.load(), labels, Series.of(Views.map(values, cells -> new TextRow(1, 1, cells))));
      return;
    }
    RecordTable.read(
        json.load(),
        headings,
        Series.of(
            Views.of(
                values.getFirst().size(),
                row -> new TextRow(1, 1, Views.map(values, column -> column.get(row))))));
  }

  private List<String> column(List<String> labels) {
    if (!parser.currentToken().isStructStart()) {
      throw json.unexpected("a column in brackets");
    }
    List<String> cells = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
        labels.add(parser.currentName());
      } else {
        cells.add(json.cell());
        json.noteItem();
      }
    }
    return cells;
  }
}
