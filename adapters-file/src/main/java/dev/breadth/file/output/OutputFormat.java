package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The ways to write results. */
public enum OutputFormat implements ResultFormat {
  TEXT,
  JSON,
  CSV,
  TSV;

  @Override
  public ResultSink writer(OutputStream out, Consumer<String> messages) {
    return writer(out, messages, SafeText::cell);
  }

  /** {@code cell} makes a table's cell from a name. */
  ResultSink writer(OutputStream out, Consumer<String> messages, UnaryOperator<String> cell) {
    return switch (this) {
      case TEXT -> new TextWriter(out, messages);
      case JSON -> new JsonWriter(out);
      case CSV -> new CsvWriter(out, ',', cell, messages);
      case TSV -> new CsvWriter(out, '\t', cell, messages);
    };
  }
}
