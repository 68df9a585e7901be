package dev.breadth.engine;

import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Adds up the time that a command spends on loading. */
final class TimedInputs implements Inputs {
  private final Inputs inputs;
  private final AtomicLong nanos = new AtomicLong();

  TimedInputs(Inputs inputs) {
    this.inputs = inputs;
  }

  @Override
  public <M> M read(String file, Class<M> model, Options options) {
    long began = System.nanoTime();
    try {
      return inputs.read(file, model, options);
    } finally {
      nanos.addAndGet(System.nanoTime() - began);
    }
  }

  @Override
  public Class<?> bestModel(String file, List<Class<?>> models, Options options) {
    return inputs.bestModel(file, models, options);
  }

  long nanos() {
    return nanos.get();
  }
}
