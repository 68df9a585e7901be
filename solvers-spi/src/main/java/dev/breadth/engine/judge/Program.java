package dev.breadth.engine.judge;

import dev.breadth.domain.failure.BadInputException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The port that runs the program under test. Several runs may be under way at once. */
@FunctionalInterface
public interface Program {
  /**
   * Runs it on one input. Nothing that the run started outlives this call.
   *
   * @param isUnwanted polled during the run, which ends as soon as it holds
   * @throws BadInputException if the program cannot be started
   */
  Execution run(String input, Duration timeout, BooleanSupplier isUnwanted);
}
