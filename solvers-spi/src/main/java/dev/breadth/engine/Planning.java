package dev.breadth.engine;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import java.time.Duration;
import java.util.Optional;

/**
 * Makes a {@link CasePlan} under watch. Loading may take any time; the solver's own work may not.
 */
final class Planning implements Job<CasePlan> {
  private final Command command;
  private final TimedInputs inputs;
  private final Cancellation cancellation;
  private final Budget budget;
  private final Overrun overrun = new Overrun();

  Planning(Command command, Inputs inputs, Cancellation cancellation) {
    this.command = command;
    this.inputs = new TimedInputs(inputs);
    this.cancellation = cancellation;
    this.budget = CommonOptions.limits(command.options()).start(cancellation);
  }

  @Override
  public CasePlan run() {
    return CasePlan.of(command, inputs, budget.limits());
  }

  @Override
  public Optional<CasePlan> overdue() {
    boolean isOver =
        cancellation.getAsBoolean() || budget.limits().timeout().filter(this::isSpent).isPresent();
    return overrun.isHopeless(isOver)
        ? Optional.of(CasePlan.failed(command, inputs, budget.outOfTime()))
        : Optional.empty();
  }

  private boolean isSpent(Duration timeout) {
    return !inputs.isLoading()
        && timeout.minusNanos(budget.elapsedNanos() - inputs.nanos()).isNegative();
  }
}
