package dev.breadth.domain.failure;

import java.util.Optional;

/** The search gave up, which proves nothing. The message says why. */
public final class LimitException extends BreadthException {
  private final Optional<Shortage> shortage;

  /** A limit that cannot be raised, or one whose message says how. */
  public LimitException(String message) {
    this(Optional.empty(), message);
  }

  public LimitException(Shortage shortage, String message) {
    this(Optional.of(shortage), message);
  }

  private LimitException(Optional<Shortage> shortage, String message) {
    super(message, null);
    this.shortage = shortage;
  }

  /** What ran out. The command line adds the option that raises it to the message. */
  public Optional<Shortage> shortage() {
    return shortage;
  }

  /** The same failure in other words. */
  public LimitException reworded(String message) {
    return new LimitException(shortage, message);
  }
}
