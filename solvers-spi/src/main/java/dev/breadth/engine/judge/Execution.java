package dev.breadth.engine.judge;

/**
 * How one run of a program went.
 *
 * @param exitCode 0 unless it {@link Ending#EXITED}
 * @param errors its standard error, of which the middle may be left out
 */
public record Execution(Ending ending, int exitCode, String output, String errors) {
  /** A program that prints more than this is stopped. */
  public static final int MOST_OUTPUT_BYTES = 16 << 20;

  /** Why the run ended. */
  public enum Ending {
    EXITED,
    TIMED_OUT,
    PRINTED_TOO_MUCH,
    UNWANTED
  }
}
