package dev.breadth.spark.command;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.Failures;
import dev.breadth.spark.graph.Sizing;
import java.util.List;
import java.util.Objects;
import org.apache.spark.SparkException;

/** Turns what Spark throws into a status and a message. */
final class SparkFailures {
  private static final List<String> SIGNS_OF_FULL_HEAP =
      List.of(
          OutOfMemoryError.class.getName(), LimitException.class.getName(), "exited with code 52");

  private static final String MORE_MEMORY =
      "Spark ran out of memory; raise spark.executor.memory, or for a local master SPARK_DRIVER_MEMORY, or lower "
          + Sizing.TASK_MEMORY;

  private SparkFailures() {}

  /** A job that Spark gave up on proves nothing, so it is a limit. */
  static BreadthException of(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError
        || (thrown instanceof LimitException limit && limit.shortage().isPresent())) {
      return new LimitException(MORE_MEMORY);
    }
    if (!(thrown instanceof SparkException)) {
      return Failures.of(thrown, "Spark's driver");
    }
    if (thrown.getCause() instanceof BadInputException wrong) {
      return wrong;
    }
    // An executor that dies, or an exception that cannot be sent, leaves only its name in the text.
    return new LimitException(
        SIGNS_OF_FULL_HEAP.stream().anyMatch(String.valueOf(thrown.getMessage())::contains)
            ? MORE_MEMORY
            : "Spark gave up: " + firstLine(thrown) + "; -v shows its log");
  }

  static String firstLine(Throwable thrown) {
    return Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())
        .lines()
        .findFirst()
        .orElse("");
  }
}
