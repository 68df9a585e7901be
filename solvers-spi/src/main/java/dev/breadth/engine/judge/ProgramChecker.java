package dev.breadth.engine.judge;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.LimitException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs the program under test on one input, and checks its output. Parallel runs slow each other
 * down, so one that times out is repeated alone, and only that run counts.
 */
final class ProgramChecker<I> {
  private static final int SIGNALED = 128;

  private final GuardedProblem<I> guarded;
  private final Program program;
  private final Duration timeout;
  private final BooleanSupplier cancelled;
  private final AtomicLong runs = new AtomicLong();
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  ProgramChecker(
      GuardedProblem<I> guarded, Program program, Duration timeout, BooleanSupplier cancelled) {
    this.guarded = guarded;
    this.program = program;
    this.timeout = timeout;
    this.cancelled = cancelled;
  }

  /**
   * Empty if the program passes, or once the run is unwanted or cancelled.
   *
   * @param timeTaken is told how long a run took that ended by itself
   */
  Optional<Failure<I>> amongOthers(
      Sample<I> sample, BooleanSupplier isUnwanted, Consumer<Duration> timeTaken) {
    Optional<Failure<I>> failure = examine(sample, machine.readLock(), isUnwanted, timeTaken);
    return failure.isPresent() && failure.get().verdict() == Verdict.TIMEOUT
        ? alone(sample, isUnwanted, timeTaken)
        : failure;
  }

  /** As {@link #amongOthers}, while no other run is under way. */
  Optional<Failure<I>> alone(
      Sample<I> sample, BooleanSupplier isUnwanted, Consumer<Duration> timeTaken) {
    return examine(sample, machine.writeLock(), isUnwanted, timeTaken);
  }

  /** How many runs have ended. */
  long runs() {
    return runs.get();
  }

  boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  private Optional<Failure<I>> examine(
      Sample<I> sample, Lock share, BooleanSupplier isUnwanted, Consumer<Duration> timeTaken) {
    BooleanSupplier isOver = () -> isCancelled() || isUnwanted.getAsBoolean();
    share.lock();
    try {
      if (isOver.getAsBoolean()) {
        return Optional.empty();
      }
      String expected = guarded.expected(sample, Limits.NONE.withThreads(1).start(cancelled));
      long began = System.nanoTime();
      Execution execution = program.run(sample.text(), timeout, isOver);
      if (execution.ending() == Execution.Ending.EXITED) {
        timeTaken.accept(Duration.ofNanos(System.nanoTime() - began));
      }
      runs.incrementAndGet();
      return isOver.getAsBoolean() ? Optional.empty() : judge(sample, expected, execution);
    } catch (LimitException gaveUp) {
      if (isCancelled()) {
        return Optional.empty();
      }
      throw gaveUp;
    } finally {
      share.unlock();
    }
  }

  private Optional<Failure<I>> judge(Sample<I> sample, String expected, Execution execution) {
    Verdict verdict =
        execution.ending() == Execution.Ending.TIMED_OUT
            ? Verdict.TIMEOUT
            : execution.exitCode() == 0 ? Verdict.WRONG_ANSWER : Verdict.CRASH;
    Optional<String> reason =
        switch (execution.ending()) {
          case UNWANTED -> Optional.empty();
          case TIMED_OUT ->
              Optional.of("it did not end within " + seconds() + " s; --timeout sets the limit");
          case PRINTED_TOO_MUCH ->
              Optional.of(
                  "it printed more than "
                      + (Execution.MOST_OUTPUT_BYTES >> 20)
                      + " MB, and was stopped");
          case EXITED ->
              execution.exitCode() == 0
                  ? guarded.firstFlaw(sample, expected, execution.output())
                  : Optional.of(
                      "it ended with exit code "
                          + execution.exitCode()
                          + meaningOf(execution.exitCode()));
        };
    return reason.map(text -> new Failure<>(sample, verdict, text, expected, execution));
  }

  private String seconds() {
    return BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros().toPlainString();
  }

  /** A C program that a signal ends leaves nothing on its standard error. */
  private static String meaningOf(int exitCode) {
    return switch (exitCode - SIGNALED) {
      case 6 -> " (aborted)";
      case 8 -> " (arithmetic error, such as division by zero)";
      case 9 -> " (killed, perhaps for lack of memory)";
      case 11 -> " (segmentation fault: a bad index, or recursion too deep)";
      default -> "";
    };
  }
}
