package dev.breadth.engine.judge;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a stress run found.
 *
 * @param cases how many inputs were tried, up to and with the first that failed
 * @param slowest the longest run, if all have passed
 */
public record Report(int cases, Optional<Counterexample> counterexample, Optional<Timing> slowest) {
  /**
   * How long the program took on one input.
   *
   * @param number the input's place in the run, from 1
   * @param file the saved input, if it was one
   */
  public record Timing(int number, Optional<String> file, Duration time) {}

  /**
   * An input on which the program fails.
   *
   * @param reason what went wrong, as a clause
   * @param file the saved input that failed first, if it was one
   * @param isShrunk whether {@code input} is simpler than the one that failed first
   * @param explanation lines that show why {@code expected} is right
   */
  public record Counterexample(
      Verdict verdict,
      String reason,
      Optional<String> file,
      boolean isShrunk,
      String input,
      String expected,
      Execution execution,
      List<String> explanation) {}

  public Verdict verdict() {
    return counterexample.map(Counterexample::verdict).orElse(Verdict.PASSED);
  }
}
