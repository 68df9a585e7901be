package dev.breadth.file.output;

import static java.util.Objects.requireNonNull;

import dev.breadth.file.input.FileErrors;
import java.io.IOException;

/** The output cannot be written, as on a full disk or a closed pipe. It ends the whole run. */
public final class OutputException extends RuntimeException {
  public OutputException(IOException cause) {
    super("cannot write the output: " + FileErrors.cause(cause), cause);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  /** A step of writing. */
  @FunctionalInterface
  public interface Writing {
    void run() throws IOException;
  }

  /** Runs the step, and reports its failure as that of the output. */
  public static void wrap(Writing step) {
    try {
      step.run();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }
}
