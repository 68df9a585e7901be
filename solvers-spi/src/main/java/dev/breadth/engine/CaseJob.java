package dev.breadth.engine;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.spi.Case;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Pair;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Answers one case, within a budget of its own. */
final class CaseJob implements Job<Result> {
  private static final String LOWER_BOUND = "lowerBound";

  private final CommandRun run;
  private final Case task;
  private final long number;
  private volatile @Nullable Budget budget;

  /** The budget of the search itself, which that of its picture replaces in {@link #budget}. */
  private volatile @Nullable Budget searched;

  private volatile @Nullable Answer undrawn;
  private @Nullable GracePeriod grace;

  CaseJob(CommandRun run, Case task, long number) {
    this.run = run;
    this.task = task;
    this.number = number;
  }

  @Override
  public Result run() {
    long loadedBefore = run.inputs.nanos();
    Budget started = start(run.limits);
    searched = started;
    Answer answer;
    try {
      answer = requireNonNull(task.answer(started), "it gave no answer");
      if (run.heading.isNumbered()
          && answer.finding() instanceof Finding.Table table
          && !table.columns().equals(run.heading.columns())) {
        throw new FaultException(
            "its table has other columns than it stated with Cases.withColumns");
      }
    } catch (Throwable thrown) {
      answer = Answer.failure(located(run.failureOf(thrown)));
    }
    List<Field> stats = run.wantsStats ? stats(started, loadedBefore) : List.of();
    return result(
        run.wantsPicture && number <= CommonOptions.MOST_PICTURES ? drawn(answer) : answer, stats);
  }

  private Budget start(Limits limits) {
    Budget started = limits.start(run.cancellation);
    budget = started;
    return started;
  }

  /** Carries out the answer's drawing here, since that runs the solver's code too. */
  private Answer drawn(Answer answer) {
    undrawn = answer;
    Budget own = start(run.limits.withMaxStates(Limits.UNLIMITED));
    try {
      return answer
          .drawing()
          .map(drawing -> drawing.draw(own))
          .map(answer::drawnAs)
          .orElseThrow(this::noPicture);
    } catch (Throwable thrown) {
      return withoutPicture(answer, run.failureOf(thrown));
    }
  }

  /** A picture that is too much work does not cost the answer. */
  private static Answer withoutPicture(Answer answer, BreadthException failure) {
    if (answer.finding() instanceof Finding.Failure) {
      return answer;
    }
    return failure instanceof LimitException
        ? answer.with(Field.of("notDrawn", Result.of(failure).failure().orElseThrow()))
        : Answer.of(
            new Finding.Failure(
                Answer.failure(failure).status(), "--draw: " + failure.getMessage()));
  }

  private BadInputException noPicture() {
    return new BadInputException(
        "'%s %s' has no picture; leave out --draw, or ask about a route"
            .formatted(run.command.solver().id(), run.command.question().name()));
  }

  @Override
  public Optional<Result> overdue() {
    Budget running = budget;
    run.await(running);
    grace = grace == null ? new GracePeriod() : grace;
    if (running == null || !grace.hasExpired(running.isOver() && !running.isWrappingUp())) {
      return Optional.empty();
    }
    Answer found = undrawn;
    return Optional.of(
        result(
            found == null
                ? Answer.failure(running.outOfTime())
                : withoutPicture(found, running.outOfTime()),
            List.of()));
  }

  private BreadthException located(BreadthException failure) {
    Optional<Pair> pair = task.pair();
    return failure instanceof BadInputException && pair.isPresent()
        ? BadInputException.at(pair.get().file(), pair.get().line(), failure.getMessage())
        : failure;
  }

  private Result result(Answer answer, List<Field> stats) {
    OptionalLong shownNumber =
        run.heading.isNumbered() ? OptionalLong.of(number) : OptionalLong.empty();
    return new Result(
        shownNumber,
        task.pair().filter(Pair::isWellFormed),
        Remedies.addedTo(withLowerBound(answer), run.command.solver()),
        stats,
        List.of());
  }

  /** A solver's own field of that name stays. */
  private Answer withLowerBound(Answer answer) {
    Budget spent = searched;
    if (answer.status() != Status.LIMIT
        || !run.command.question().needsTarget()
        || answer.details().stream().anyMatch(field -> field.name().equals(LOWER_BOUND))) {
      return answer;
    }
    return answer.with(
        new Field(
            LOWER_BOUND, new Value.Decimal(spent == null ? BigDecimal.ZERO : spent.lowerBound())));
  }

  private List<Field> stats(Budget spent, long loadedBefore) {
    long elapsed = spent.elapsedNanos();
    long loaded = run.inputs.nanos();
    return List.of(
        seconds("loadSeconds", loaded),
        seconds("searchSeconds", Math.max(0, elapsed - (loaded - loadedBefore))),
        Field.of("states", spent.states()),
        Field.of("threads", spent.threads()));
  }

  private static Field seconds(String name, long nanos) {
    return new Field(name, new Value.Decimal(BigDecimal.valueOf(nanos / 1000, 6)));
  }
}
