package dev.breadth.engine;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.spi.Solver;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a solver or a format throws into a failure that users can read. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  /**
   * The failure to report for {@code thrown}; {@code culprit} is such as {@code "solver 'jugs'"}.
   */
  public static BreadthException of(Throwable thrown, String culprit) {
    if (thrown instanceof OutOfMemoryError) {
      return Memory.exhausted();
    }
    if (thrown instanceof BreadthException failure && !(thrown instanceof FaultException)) {
      return failure;
    }
    LOG.debug("{} failed", culprit, thrown);
    String cause =
        thrown instanceof FaultException
            ? thrown.getMessage()
            : thrown instanceof StackOverflowError ? "it overflowed the stack" : thrown.toString();
    return new FaultException(culprit + " failed: " + cause + "; -v shows where");
  }

  public static BreadthException of(Throwable thrown, Solver solver) {
    return of(thrown, "solver '" + solver.id() + "'");
  }
}
