package dev.breadth.file.batch;

import dev.breadth.domain.answer.Field;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.output.JsonWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The output of one batch line and the files that it read. It is held until all earlier lines are
 * written.
 *
 * @param pictures by the name of their file
 */
record LineOutput(Spool results, Map<String, Spool> pictures, List<InputDigest> inputs) {
  /** The JSON of what {@code results} gives to its sink. */
  static Spool json(long line, Consumer<ResultSink> results) {
    Spool bytes = new Spool();
    try (JsonWriter json = new JsonWriter(bytes, List.of(Field.of("line", line)))) {
      results.accept(json);
    }
    return bytes;
  }
}
