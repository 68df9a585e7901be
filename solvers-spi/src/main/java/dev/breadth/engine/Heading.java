package dev.breadth.engine;

import dev.breadth.spi.Question;
import java.util.List;

/**
 * What a writer may know before the first result.
 *
 * @param isNumbered whether the results are a series
 * @param from the one {@code --from} that was typed, or else empty; {@code to} likewise
 */
public record Heading(
    Question question,
    boolean isNumbered,
    boolean hasTree,
    List<String> stateColumns,
    String from,
    String to) {
  /** For a request that failed before it was understood. */
  public static final Heading UNKNOWN =
      new Heading(Question.STEPS, false, false, List.of("state"), "", "");
}
