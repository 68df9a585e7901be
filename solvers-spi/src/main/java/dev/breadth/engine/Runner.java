package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.spi.input.Inputs;

/** Runs one command: asks its solver for the cases, answers them, and hands on the results. */
public record Runner(Cancellation cancellation, Progress progress) {

  /**
   * How a command ended.
   *
   * @param isIncomplete whether its series of cases broke off or was interrupted
   */
  public record Ending(Status worst, boolean isIncomplete) {}

  /** Whatever the sink throws ends the run. */
  public Ending run(Command command, Inputs inputs, ResultSink sink) {
    CommandRun run = Watchdog.run(new PlanningJob(command, inputs, cancellation));
    StatusCounts counts = new StatusCounts();
    Progress.Task task =
        run.heading.isNumbered()
            ? new Progress.Task("answering", "cases", counts::total, Progress.UNKNOWN, run::remark)
            : new Progress.Task("searching", "states", run::states, Progress.UNKNOWN, run::remark);
    Status worst = progress.during(task, () -> run.answerAll(sink, counts));
    boolean isInterrupted = run.isIncomplete() && cancellation.getAsBoolean();
    return new Ending(
        worst.worseOf(isInterrupted ? Status.LIMIT : Status.SOLVED), run.isIncomplete());
  }
}
