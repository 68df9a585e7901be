package dev.breadth.domain.failure;

/** A solver broke its contract. */
public non-sealed class FaultException extends BreadthException {
  public FaultException(String message) {
    super(message, null);
  }
}
