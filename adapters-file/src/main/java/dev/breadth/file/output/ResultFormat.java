package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;
import java.io.OutputStream;
import java.util.function.Consumer;

/** An {@link OutputFormat} with its settings. */
public interface ResultFormat {
  /** A writer to {@code out}; what the format has no place for goes to {@code messages}. */
  ResultSink writer(OutputStream out, Consumer<String> messages);
}
