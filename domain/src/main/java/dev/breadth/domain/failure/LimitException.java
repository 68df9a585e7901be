package dev.breadth.domain.failure;

/** The search gave up, which proves nothing. The message says what ran out and how to raise it. */
public final class LimitException extends BreadthException {
  public LimitException(String message) {
    super(message, null);
  }
}
