package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.spi.input.Inputs;

/**
 * Runs a command: has the solver state its cases, answers them side by side, and hands on the
 * results.
 */
public final class Runner {
  private final Cancellation cancellation;
  private final Progress progress;

  public Runner(Cancellation cancellation, Progress progress) {
    this.cancellation = cancellation;
    this.progress = progress;
  }

  /** Gives the worst status among the results. Whatever the sink throws ends the run. */
  public Status run(Command command, Inputs inputs, ResultSink sink) {
    Run run = new Run(command, inputs, cancellation);
    Census census = new Census();
    Progress.Task task =
        run.heading().isNumbered()
            ? new Progress.Task("answering", "cases", census::total, Progress.UNKNOWN, run::remark)
            : new Progress.Task("searching", "states", run::states, Progress.UNKNOWN, run::remark);
    return progress.during(
        task,
        () -> {
          run.answerAll(sink, census);
          return census.worst();
        });
  }
}
