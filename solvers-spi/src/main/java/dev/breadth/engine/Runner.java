package dev.breadth.engine;

import dev.breadth.domain.answer.Status;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a command: has the solver state its cases, answers them side by side, and hands on the
 * results.
 */
public final class Runner {
  private final Cancellation cancellation;
  private final Progress progress;

  /**
   * How a command ended.
   *
   * @param isIncomplete whether its series of cases broke off or was interrupted
   */
  public record Ending(Status worst, boolean isIncomplete) {}

  public Runner(Cancellation cancellation, Progress progress) {
    this.cancellation = cancellation;
    this.progress = progress;
  }

  /** Whatever the sink throws ends the run. */
  public Ending run(Command command, Inputs inputs, ResultSink sink) {
    Run run = new Run(plan(new Planning(command, inputs, cancellation)), cancellation);
    Census census = new Census();
    Progress.Task task =
        run.plan.isNumbered()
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

  private CasePlan plan(Planning planning) {
    List<CasePlan> made = new ArrayList<>();
    InOrder.<CasePlan>run(Series.of(List.of(planning)), 1, cancellation, made::add, () -> {});
    return made.isEmpty() ? planning.givenUp() : made.get(0);
  }
}
