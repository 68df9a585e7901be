package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import java.util.Optional;

/**
 * Ends a series after too many bad cases in a row, since it is then likely the wrong file, and may
 * be endless. Only the thread that delivers results uses it.
 */
final class BadInputLimit {
  private static final int MOST_MALFORMED = 1_000;

  /** Higher, since a sorted file may pair one unknown start with a great many targets. */
  private static final int MOST_BAD = 100_000;

  private int malformed;
  private int bad;

  /** Counts a result, and gives the refusal of the rest if it is one too many. */
  Optional<BadInputException> add(Result result, boolean isOfPairs) {
    bad = result.answer().status() == Status.BAD_INPUT ? bad + 1 : 0;
    malformed = bad > 0 && isOfPairs && result.pair().isEmpty() ? malformed + 1 : 0;
    return bad < MOST_BAD && malformed < MOST_MALFORMED
        ? Optional.empty()
        : Optional.of(
            new BadInputException(
                bad
                    + " cases in a row are bad input, which is the limit; check that it is the right file (the rest was not read)"));
  }
}
