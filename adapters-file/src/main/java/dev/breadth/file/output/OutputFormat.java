package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.function.Consumer;

/** The ways to write results. */
public enum OutputFormat {
  TEXT,
  JSON,
  CSV,
  TSV;

  /** A writer to {@code out}; what the format has no place for goes to {@code messages}. */
  public ResultSink writer(OutputStream out, Consumer<String> messages) {
    return switch (this) {
      case TEXT -> new TextWriter(out, messages);
      case JSON -> new JsonWriter(out);
      case CSV -> new CsvWriter(out, ',', messages);
      case TSV -> new CsvWriter(out, '\t', messages);
    };
  }
}
