package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.spi.Case;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Series;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers the cases of one command. Whatever its solver throws becomes a result. */
final class CommandRun {
  final Command command;
  final TimedInputs inputs;
  final Cancellation cancellation;
  final Heading heading;
  final Limits limits;
  final boolean wantsStats;
  final boolean wantsPicture;
  private final Series<Case> cases;
  private volatile @Nullable Budget awaited;
  private volatile boolean isBroken;
  private volatile boolean isRefused;
  private volatile boolean hasPairs;

  /** {@code limits} apply to each case by itself. */
  CommandRun(
      Command command,
      TimedInputs inputs,
      Cancellation cancellation,
      Heading heading,
      Limits limits,
      Series<Case> cases) {
    this.command = command;
    this.inputs = inputs;
    this.heading = heading;
    this.limits = limits;
    this.cases = cases;
    this.cancellation = cancellation;
    this.wantsStats = command.options().get(CommonOptions.STATS);
    this.wantsPicture = command.options().has(CommonOptions.DRAW);
  }

  /**
   * Hands the sink the result that {@link CommandJob} found, then those of the cases that are left,
   * in order. It gives the worst status.
   */
  Status answerAll(Optional<Result> single, ResultSink sink, StatusCounts counts) {
    Consumer<Result> deliver =
        result -> {
          counts.add(result.answer());
          sink.accept(result);
        };
    sink.begin(heading);
    if (heading.isNumbered()) {
      answerSeries(deliver, counts, sink::flush);
    } else {
      try (cases) {
        single.ifPresent(deliver);
        // A plugin may state several cases without numbers.
        Optional<CaseJob> job = nextUnnumberedJob();
        while (job.isPresent() && !cancellation.getAsBoolean()) {
          deliver.accept(Watchdog.run(job.get()));
          job = nextUnnumberedJob();
        }
      }
    }
    if (cancellation.getAsBoolean() && counts.total() == 0) {
      deliver.accept(Result.of(limits.start(cancellation).outOfTime()));
    }
    if (!heading.isNumbered() && counts.total() == 0) {
      deliver.accept(Result.of(failureOf(new FaultException("it stated no case"))));
    }
    return counts.worst();
  }

  private void answerSeries(Consumer<Result> deliver, StatusCounts counts, Runnable onIdle) {
    BadInputLimit limit = new BadInputLimit();
    Consumer<Result> deliverUntilRefused =
        result -> {
          if (isRefused) {
            return;
          }
          deliver.accept(result);
          Optional<Answer> refusal = limit.add(result, hasPairs).map(Answer::failure);
          if (refusal.isPresent()) {
            isRefused = true;
            OptionalLong number = OptionalLong.of(counts.total() + 1);
            deliver.accept(
                new Result(number, Optional.empty(), refusal.get(), List.of(), List.of()));
          }
        };
    int workers = command.options().get(CommonOptions.THREADS);
    BooleanSupplier isStopped = () -> isRefused || cancellation.getAsBoolean();
    InOrder.run(jobs(), workers, isStopped, deliverUntilRefused, onIdle);
  }

  /** Whether a series lacks its last cases. */
  boolean isIncomplete() {
    return isBroken || isRefused || (heading.isNumbered() && cancellation.getAsBoolean());
  }

  /** Notes the budget of the case that the run is waiting for. */
  void await(@Nullable Budget budget) {
    awaited = budget;
  }

  /** The states of that case. */
  long states() {
    Budget budget = awaited;
    return budget == null ? 0 : budget.states();
  }

  /** How that case stands, and how long it may go on. */
  String remark() {
    Budget budget = awaited;
    if (budget == null) {
      return "";
    }
    Optional<Duration> left =
        budget.limits().timeout().map(limit -> limit.minusNanos(budget.elapsedNanos()));
    return (budget.remark()
            + left.map(time -> "  " + Math.max(0, time.toSeconds()) + " s left").orElse(""))
        .strip();
  }

  /** A job for each case. If the series breaks off, a last job reports why. */
  private Series<Job<Result>> jobs() {
    PaddedCounter count = new PaddedCounter();
    return cases.derive(() -> nextJob(count));
  }

  /** The job of a command whose cases have no numbers. */
  Optional<CaseJob> nextUnnumberedJob() {
    Optional<Case> next = nextCase(0);
    return next.isEmpty() ? Optional.empty() : Optional.of(new CaseJob(this, next.get(), 1));
  }

  private Optional<Job<Result>> nextJob(PaddedCounter count) {
    Optional<Case> next = nextCase(count.get());
    if (next.isEmpty()) {
      return Optional.empty();
    }
    if (count.get() == 0) {
      hasPairs = next.get().pair().isPresent();
    }
    count.set(count.get() + 1);
    return Optional.of(new CaseJob(this, next.get(), count.get()));
  }

  private Optional<Case> nextCase(long casesBefore) {
    try {
      return isBroken ? Optional.empty() : cases.next();
    } catch (Throwable thrown) {
      isBroken = true;
      BreadthException cause = failureOf(thrown);
      boolean isPartWay = casesBefore > 0 && cause instanceof BadInputException;
      Answer failure =
          Answer.failure(
              isPartWay
                  ? new BadInputException(cause.getMessage() + " (the rest was not read)")
                  : cause);
      return Optional.of(_ -> failure);
    }
  }

  BreadthException failureOf(Throwable thrown) {
    return Failures.of(thrown, command.solver());
  }
}
