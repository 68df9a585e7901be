package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.Case;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Series;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The cases of one plan under way. Nothing that its solver throws gets out: it becomes a result.
 */
final class Run {
  final CasePlan plan;
  final Cancellation cancellation;
  final boolean wantsStats;
  final boolean wantsPicture;
  private volatile @Nullable Budget awaited;
  private volatile boolean isBroken;
  private volatile boolean isRefused;
  private volatile boolean hasPairs;

  Run(CasePlan plan, Cancellation cancellation) {
    this.plan = plan;
    this.cancellation = cancellation;
    this.wantsStats = plan.command().options().get(CommonOptions.STATS);
    this.wantsPicture = plan.command().options().has(CommonOptions.DRAW);
  }

  /** Answers the cases, and gives their results to the sink in order. */
  void answerAll(ResultSink sink, Census census) {
    sink.begin(plan.heading());
    if (plan.isNumbered()) {
      BadStreak streak = new BadStreak();
      InOrder.run(
          jobs(),
          plan.command().options().get(CommonOptions.THREADS),
          () -> isRefused || cancellation.getAsBoolean(),
          result -> deliverUntilRefused(result, streak, sink, census),
          sink::flush);
    } else {
      try (Series<Job<Result>> jobs = jobs()) {
        for (Optional<Job<Result>> job;
            !cancellation.getAsBoolean() && (job = jobs.next()).isPresent(); ) {
          deliver(Watchdog.run(job.get()), sink, census);
        }
      }
    }
    if (cancellation.getAsBoolean() && census.total() == 0) {
      deliver(Result.of(plan.limits().start(cancellation).outOfTime()), sink, census);
    }
  }

  private void deliverUntilRefused(
      Result result, BadStreak streak, ResultSink sink, Census census) {
    if (isRefused) {
      return;
    }
    deliver(result, sink, census);
    Optional<BadInputException> refusal = streak.add(result, hasPairs);
    if (refusal.isPresent()) {
      isRefused = true;
      OptionalLong number = OptionalLong.of(census.total() + 1);
      deliver(
          new Result(number, Optional.empty(), Answer.failure(refusal.get()), List.of(), List.of()),
          sink,
          census);
    }
  }

  private static void deliver(Result result, ResultSink sink, Census census) {
    census.add(result.answer());
    sink.accept(result);
  }

  /** Whether a series lacks its last cases. */
  boolean isIncomplete() {
    return isBroken || isRefused || (plan.isNumbered() && cancellation.getAsBoolean());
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
  Series<Job<Result>> jobs() {
    Cursor count = new Cursor();
    return plan.cases().derive(() -> nextJob(count));
  }

  /** The job of a plan that has one case. */
  CaseJob onlyJob() {
    return new CaseJob(this, nextCase(0).orElseThrow(), 1);
  }

  private Optional<Job<Result>> nextJob(Cursor count) {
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
      return isBroken ? Optional.empty() : plan.cases().next();
    } catch (Throwable thrown) {
      isBroken = true;
      BreadthException cause = failureOf(thrown);
      boolean isPartWay = casesBefore > 0 && cause instanceof BadInputException;
      Answer failure =
          Answer.failure(
              isPartWay
                  ? new BadInputException(cause.getMessage() + " (the rest was not read)")
                  : cause);
      return Optional.of(budget -> failure);
    }
  }

  BreadthException failureOf(Throwable thrown) {
    return Failures.of(thrown, plan.command().solver());
  }
}
