package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the command line and the driver that it submits to Spark agree on. */
public final class DriverProtocol {
  /** Begins the driver's own lines on standard error, among those of Spark's log. */
  public static final String MESSAGE = "breadth: ";

  /** Spark and the JVM use no exit code from here to 100. */
  private static final int FIRST_EXIT_CODE = 80;

  private DriverProtocol() {}

  public static int exitCode(Status status) {
    return FIRST_EXIT_CODE + List.of(Status.values()).indexOf(status);
  }

  /** Empty if the exit code is not the driver's own. */
  public static Optional<Status> status(int exitCode) {
    return Stream.of(Status.values()).filter(status -> exitCode(status) == exitCode).findAny();
  }

  /**
   * Whether no other machine has to reach the driver, which then listens on the loopback address
   * alone.
   */
  public static boolean isOnThisMachine(String master) {
    return master.startsWith("local") || master.matches("spark://(localhost|127\\.0\\.0\\.1):\\d+");
  }
}
