package dev.breadth.engine;

import java.util.function.BooleanSupplier;

/** The user's wish to stop, which every budget of the run heeds. */
public final class Cancellation implements BooleanSupplier {
  private volatile boolean requested;

  public void request() {
    requested = true;
  }

  @Override
  public boolean getAsBoolean() {
    return requested;
  }
}
