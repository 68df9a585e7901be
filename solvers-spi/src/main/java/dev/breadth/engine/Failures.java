package dev.breadth.engine;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.spi.Solver;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever a solver or a format throws into a failure that users can read. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  /** A fault whose message names its culprit already, so that no outer handler adds another. */
  private static final class BlamedFault extends FaultException {
    BlamedFault(String message) {
      super(message);
    }
  }

  /**
   * The failure to report for {@code thrown}; {@code culprit} is such as {@code "solver 'jugs'"}.
   */
  public static BreadthException of(Throwable thrown, String culprit) {
    if (thrown instanceof OutOfMemoryError) {
      return Memory.exhausted();
    }
    if (thrown instanceof BreadthException failure
        && (thrown instanceof BlamedFault || !(thrown instanceof FaultException))) {
      return failure;
    }
    LOG.debug("{} failed", culprit, thrown);
    String cause =
        thrown instanceof FaultException
            ? thrown.getMessage()
            : thrown instanceof StackOverflowError ? "it overflowed the stack" : thrown.toString();
    return new BlamedFault(
        culprit
            + " failed: "
            + cause
            + (thrown instanceof FaultException ? "" : placeInPlugin(thrown))
            + "; -v shows where");
  }

  /**
   * The innermost line of a one-file plugin that led to the failure. A plugin's class loader is
   * named after its file.
   */
  private static String placeInPlugin(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String loader = Objects.requireNonNullElse(frame.getClassLoaderName(), "");
      if (loader.endsWith(".java") && frame.getLineNumber() > 0) {
        return " at " + frame.getFileName() + ":" + frame.getLineNumber();
      }
    }
    return "";
  }

  public static BreadthException of(Throwable thrown, Solver solver) {
    return of(thrown, "solver '" + solver.id() + "'");
  }
}
