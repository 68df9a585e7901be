package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.Solver;

/**
 * Adds to a failure's message the option or setting that raises the limit it ran into. The domain
 * knows of neither.
 */
final class Remedies {
  private static final long GIGABYTE = 1 << 30;

  private Remedies() {}

  /**
   * The answer, with the remedy in its message if it is a failure. Call this once, as the answer
   * becomes a result.
   */
  static Answer addedTo(Answer answer) {
    return addedTo(answer, "");
  }

  /** The same for an answer of this solver, which may have another way out of a full heap. */
  static Answer addedTo(Answer answer, Solver solver) {
    return addedTo(answer, isHeapFull(answer) ? orSpark(solver) : "");
  }

  /** Whether the answer is a failure for lack of memory. */
  static boolean isHeapFull(Answer answer) {
    return answer.finding() instanceof Finding.Failure failure
        && failure.shortage().filter(Shortage.Heap.class::isInstance).isPresent();
  }

  /** The failure of a load. An input past a fixed limit may still fit on a cluster. */
  static BreadthException ofLoading(BreadthException failure, Solver solver) {
    return failure instanceof LimitException limit && limit.shortage().isEmpty()
        ? limit.reworded(limit.getMessage() + orSpark(solver))
        : failure;
  }

  private static String orSpark(Solver solver) {
    return solver.options().contains(SharedOptions.SPARK)
        ? ", or spread an edge list, CSV or Parquet file over a cluster with "
            + SharedOptions.SPARK
            + " MASTER (see docs/spark.md)"
        : "";
  }

  private static Answer addedTo(Answer answer, String more) {
    return answer.finding() instanceof Finding.Failure failure && failure.shortage().isPresent()
        ? new Answer(
            new Finding.Failure(
                failure.status(),
                failure.message() + remedy(failure.shortage().get()) + more,
                failure.shortage()),
            answer.details(),
            answer.layout(),
            answer.drawing())
        : answer;
  }

  private static String remedy(Shortage shortage) {
    if (shortage instanceof Shortage.Heap heap) {
      return ": raise it with JAVA_OPTS=-Xmx" + (heap.bytes() / GIGABYTE * 3 / 2 + 2) + "g";
    }
    if (shortage instanceof Shortage.Capacity) {
      return "; bound the search with " + CommonOptions.MAX_DEPTH;
    }
    return "; raise "
        + (shortage instanceof Shortage.Time ? CommonOptions.TIMEOUT : CommonOptions.MAX_STATES)
        + " to go on";
  }
}
