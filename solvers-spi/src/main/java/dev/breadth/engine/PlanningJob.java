package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.Case;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Asks a solver for the cases of a command. The time limit counts the solver's own work here, and
 * not the loading of its input.
 */
final class PlanningJob {
  private final Command command;
  private final TimedInputs inputs;
  private final Cancellation cancellation;
  private final Budget budget;
  private final GracePeriod grace = new GracePeriod();

  PlanningJob(Command command, Inputs inputs, Cancellation cancellation) {
    this.command = command;
    this.inputs = new TimedInputs(inputs);
    this.cancellation = cancellation;
    this.budget = CommonOptions.limits(command.options()).start(cancellation);
  }

  CommandRun run() {
    Solver solver = command.solver();
    Options options = command.options();
    try {
      Limits own = solver.limits(budget.limits());
      Limits limits = options.get(CommonOptions.MAX_COST).map(own::withMaxCost).orElse(own);
      List<String> stateColumns = solver.stateColumns(options);
      Cases cases = solver.cases(new Request(command.question(), options, command.file(), inputs));
      List<Column> columns =
          cases.columns().isEmpty() ? Tables.columnsOf(command, cases) : cases.columns();
      Heading heading =
          new Heading(
              command.question(),
              cases.isNumbered(),
              columns,
              stateColumns,
              solver.endsOf(options));
      // The cases of a series share the cores among them.
      Limits ofCase = cases.isNumbered() ? limits.withThreads(1) : limits;
      return new CommandRun(command, inputs, cancellation, heading, ofCase, cases.series());
    } catch (Throwable thrown) {
      return failed(Remedies.ofLoading(Failures.of(thrown, solver), solver));
    }
  }

  /** As {@link Job#overdue}: a run whose one case reports the limit. */
  Optional<CommandRun> overdue() {
    boolean isOver =
        cancellation.getAsBoolean() || budget.limits().timeout().filter(this::isSpent).isPresent();
    return grace.hasExpired(isOver) ? Optional.of(failed(budget.outOfTime())) : Optional.empty();
  }

  private boolean isSpent(Duration timeout) {
    return !inputs.isLoading()
        && timeout.minusNanos(budget.elapsedNanos() - inputs.nanos()).isNegative();
  }

  private CommandRun failed(BreadthException failure) {
    Series<Case> failing = Series.of(List.of(_ -> Answer.failure(failure)));
    return new CommandRun(command, inputs, cancellation, Heading.ofFacts(), Limits.NONE, failing);
  }
}
