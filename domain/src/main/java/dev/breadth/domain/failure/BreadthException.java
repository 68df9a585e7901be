package dev.breadth.domain.failure;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Ends one case with a message that is fit to show to the user as it stands. */
public abstract sealed class BreadthException extends RuntimeException
    permits BadInputException, LimitException, FaultException {
  BreadthException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  public final String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
