package dev.breadth.engine;

import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Adds up the time that a command spends on loading. */
final class TimedInputs implements Inputs {
  private final Inputs inputs;
  private final AtomicLong nanos = new AtomicLong();
  private final AtomicInteger loads = new AtomicInteger();

  TimedInputs(Inputs inputs) {
    this.inputs = inputs;
  }

  @Override
  public <M> M read(String file, Class<M> model, Options options) {
    return timed(() -> inputs.read(file, model, options));
  }

  @Override
  public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
    return timed(() -> inputs.bestModel(file, models, options));
  }

  private <T> T timed(Supplier<T> load) {
    long began = System.nanoTime();
    loads.incrementAndGet();
    try {
      return load.get();
    } finally {
      nanos.addAndGet(System.nanoTime() - began);
      loads.decrementAndGet();
    }
  }

  boolean isLoading() {
    return loads.get() > 0;
  }

  /** The time of the loads that have ended. */
  long nanos() {
    return nanos.get();
  }
}
