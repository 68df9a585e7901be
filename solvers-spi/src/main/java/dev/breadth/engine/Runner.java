package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.spi.input.Inputs;

/**
 * Runs a command: has the solver state its cases, answers them side by side, and hands on the
 * results.
 */
public record Runner(Cancellation cancellation, Progress progress) {

  /**
   * How a command ended.
   *
   * @param isIncomplete whether its series of cases broke off or was interrupted
   */
  public record Ending(Status worst, boolean isIncomplete) {}

  /** Whatever the sink throws ends the run. */
  public Ending run(Command command, Inputs inputs, ResultSink sink) {
    Run run = Watchdog.run(new Planning(command, inputs, cancellation));
    Census census = new Census();
    Progress.Task task =
        run.heading.isNumbered()
            ? new Progress.Task("answering", "cases", census::total, Progress.UNKNOWN, run::remark)
            : new Progress.Task("searching", "states", run::states, Progress.UNKNOWN, run::remark);
    return progress.during(
        task,
        () -> {
          run.answerAll(sink, census);
          boolean isInterrupted = run.isIncomplete() && cancellation.getAsBoolean();
          return new Ending(
              census.worst().worseOf(isInterrupted ? Status.LIMIT : Status.SOLVED),
              run.isIncomplete());
        });
  }
}
