package dev.breadth.file.output;

import dev.breadth.engine.ResultSink;

/** Writes results to a stream, in one {@link OutputFormat}. */
public interface ResultWriter extends ResultSink {
  /** Comes once, after the last result. The stream stays open. */
  default void finish() {
    flush();
  }
}
