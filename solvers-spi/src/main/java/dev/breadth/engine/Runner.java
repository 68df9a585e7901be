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
    CommandJob job = new CommandJob(command, inputs, cancellation);
    CommandJob.Begun begun =
        progress.during(
            new Progress.Task("searching", "states", job::states, Progress.UNKNOWN, job::remark),
            () -> Watchdog.run(job));
    CommandRun run = begun.run();
    StatusCounts counts = new StatusCounts();
    Status worst =
        run.heading.isNumbered()
            ? progress.during(
                new Progress.Task(
                    "answering", "cases", counts::total, Progress.UNKNOWN, run::remark),
                () -> run.answerAll(begun.single(), sink, counts))
            : run.answerAll(begun.single(), sink, counts);
    boolean isInterrupted = run.isIncomplete() && cancellation.getAsBoolean();
    return new Ending(
        worst.worseOf(isInterrupted ? Status.LIMIT : Status.SOLVED), run.isIncomplete());
  }
}
