package dev.breadth.domain.failure;

/** A solver broke its contract. */
public final class FaultException extends BreadthException {
  public FaultException(String message) {
    super(message, null);
  }
}
