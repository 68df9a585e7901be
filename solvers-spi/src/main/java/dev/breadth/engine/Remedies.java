package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.spi.CommonOptions;

/**
 * Adds to a failure's message the option or setting that raises the limit it ran into. The domain
 * knows of neither.
 */
public final class Remedies {
  private static final long GIGABYTE = 1 << 30;

  private Remedies() {}

  /** The failure's message with its remedy. */
  public static String messageOf(BreadthException failure) {
    return messageOf((Finding.Failure) Answer.failure(failure).finding());
  }

  /**
   * The answer, with the remedy in its message if it is a failure. Call this once, as the answer
   * becomes a result.
   */
  static Answer addedTo(Answer answer) {
    return answer.finding() instanceof Finding.Failure failure && failure.shortage().isPresent()
        ? new Answer(
            new Finding.Failure(failure.status(), messageOf(failure), failure.shortage()),
            answer.details(),
            answer.layout(),
            answer.drawing())
        : answer;
  }

  private static String messageOf(Finding.Failure failure) {
    return failure.message() + failure.shortage().map(Remedies::remedy).orElse("");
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
