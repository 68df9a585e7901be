package dev.breadth.cli;

import dev.breadth.domain.answer.Status;

/** The exit code for each status. */
public final class ExitCode {
  private ExitCode() {}

  public static int of(Status status) {
    return switch (status) {
      case SOLVED, NO_ROUTE -> 0;
      case BAD_INPUT -> 2;
      case LIMIT -> 3;
      case FAULT -> 4;
    };
  }
}
