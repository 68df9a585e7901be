package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.spi.input.Inputs;

/**
 * Runs a command: has the solver state its cases, answers them side by side, and hands on the
 * results.
 */
public final class Runner {
  private final Cancellation cancellation;

  public Runner(Cancellation cancellation) {
    this.cancellation = cancellation;
  }

  /** Gives the worst status among the results. Whatever the sink throws ends the run. */
  public Status run(Command command, Inputs inputs, ResultSink sink) {
    Run run = new Run(command, inputs, cancellation);
    sink.begin(run.heading());
    Status[] worst = {Status.SOLVED};
    InOrder.run(
        run.jobs(),
        run.workers(),
        cancellation,
        result -> {
          worst[0] = worst[0].worseOf(result.answer().status());
          sink.accept(result);
        },
        sink::flush);
    return worst[0];
  }
}
