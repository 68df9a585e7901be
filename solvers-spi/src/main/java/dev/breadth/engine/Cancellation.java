package dev.breadth.engine;

import java.util.function.BooleanSupplier;

/** A flag that Ctrl-C sets. Every budget of the run checks it. */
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
