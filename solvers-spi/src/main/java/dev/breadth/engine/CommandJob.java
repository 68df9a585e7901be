package dev.breadth.engine;

import dev.breadth.spi.input.Inputs;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plans a command, and if it has a single case, answers that on the same thread. */
final class CommandJob implements Job<CommandJob.Begun> {
  private final PlanningJob planning;
  private volatile @Nullable CommandRun planned;
  private volatile @Nullable CaseJob answering;

  /** A planned command, with the result of its single case. A series has yet to be answered. */
  record Begun(CommandRun run, Optional<Result> single) {}

  CommandJob(Command command, Inputs inputs, Cancellation cancellation) {
    this.planning = new PlanningJob(command, inputs, cancellation);
  }

  @Override
  public Begun run() {
    return begin(planning.run());
  }

  private Begun begin(CommandRun run) {
    planned = run;
    CaseJob job = run.heading.isNumbered() ? null : run.nextUnnumberedJob().orElse(null);
    if (job == null || run.cancellation.getAsBoolean()) {
      return new Begun(run, Optional.empty());
    }
    answering = job;
    Result result = job.run();
    answering = null;
    return new Begun(run, Optional.of(result));
  }

  @Override
  public Optional<Begun> overdue() {
    CommandRun run = planned;
    if (run == null) {
      return planning.overdue().map(this::begin);
    }
    CaseJob job = answering;
    return job == null
        ? Optional.empty()
        : job.overdue().map(result -> new Begun(run, Optional.of(result)));
  }

  /** The states of the case that is awaited. */
  long states() {
    CommandRun run = planned;
    return run == null ? 0 : run.states();
  }

  String remark() {
    CommandRun run = planned;
    return run == null ? "" : run.remark();
  }
}
