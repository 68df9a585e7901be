package dev.breadth.domain.budget;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The running account of one search, safe to share between its threads. A search calls {@link
 * #spend} or {@link #check} between chunks of work, every millisecond or so, and once at its end.
 */
public final class Budget {
  private final Limits limits;
  private final BooleanSupplier cancelled;
  private final long allowedNanos;
  private final Account account;

  /** What changes during a search. Copies with other limits share it. */
  private static final class Account {
    final long startNanos = System.nanoTime();
    final AtomicLong states = new AtomicLong();
    volatile String remark = "";
    volatile boolean isWrappingUp;

    /** It is null and not zero at first, since the first use of BigDecimal takes 10 ms. */
    volatile @Nullable BigDecimal lowerBound;
  }

  Budget(Limits limits, BooleanSupplier cancelled) {
    this(limits, cancelled, new Account());
  }

  private Budget(Limits limits, BooleanSupplier cancelled, Account account) {
    this.account = account;
    this.limits = limits;
    this.cancelled = cancelled;
    this.allowedNanos = limits.timeout().map(TimeUnit.NANOSECONDS::convert).orElse(Long.MAX_VALUE);
  }

  /** A budget that only memory bounds. */
  public static Budget unlimited() {
    return Limits.NONE.start();
  }

  /** The same account, with another limit on its states. */
  public Budget withMaxStates(long most) {
    return new Budget(limits.withMaxStates(most), cancelled, account);
  }

  /** The same account, for a part of the answer that looks to a depth of its own. */
  public Budget withMaxDepth(long moves) {
    return new Budget(limits.withMaxDepth(moves), cancelled, account);
  }

  /** The same account, for a part of the answer that looks to a cost of its own. */
  public Budget withMaxCost(BigDecimal cost) {
    return new Budget(limits.withMaxCost(cost), cancelled, account);
  }

  /** The same account, for a part of the answer that must look to any depth and cost. */
  public Budget withoutHorizon() {
    return new Budget(
        new Limits(Limits.UNLIMITED, limits.timeout(), limits.maxStates(), limits.threads()),
        cancelled,
        account);
  }

  public Limits limits() {
    return limits;
  }

  public long maxDepth() {
    return limits.maxDepth();
  }

  public int threads() {
    return limits.threads();
  }

  /**
   * Counts newly reached states.
   *
   * @throws LimitException if states or time ran out
   */
  public void spend(long newStates) {
    if (account.states.addAndGet(newStates) > limits.maxStates()) {
      throw new LimitException(
          new Shortage.States(), "gave up after " + limits.maxStates() + " states");
    }
    check();
  }

  /** Throws a {@link LimitException} if time ran out or the search was cancelled. */
  public void check() {
    if (isOver()) {
      throw outOfTime();
    }
  }

  /** Whether time ran out or the search was cancelled. */
  public boolean isOver() {
    return cancelled.getAsBoolean()
        || (allowedNanos != Long.MAX_VALUE && elapsedNanos() > allowedNanos);
  }

  /** What to report once {@link #isOver} holds. */
  public LimitException outOfTime() {
    if (cancelled.getAsBoolean()) {
      return new LimitException("interrupted before the answer was proved");
    }
    String seconds = BigDecimal.valueOf(allowedNanos, 9).stripTrailingZeros().toPlainString();
    return new LimitException(new Shortage.Time(), "gave up after " + seconds + " s");
  }

  public long states() {
    return account.states.get();
  }

  public long elapsedNanos() {
    return System.nanoTime() - account.startNanos;
  }

  /** Says how the search stands, for a progress line: {@code "best 812, lower bound 790"}. */
  public void remark(String text) {
    account.remark = text;
  }

  /**
   * Says that the search has stopped, and that what it has is being written up in a bounded time. A
   * case that is still running just after its deadline is otherwise left behind.
   */
  public void wrapUp() {
    account.isWrappingUp = true;
  }

  public boolean isWrappingUp() {
    return account.isWrappingUp;
  }

  /** The latest remark, or an empty string. */
  public String remark() {
    return account.remark;
  }

  /**
   * Says that the case's answer is at least so many moves, or this cost. A result that gives up
   * shows it.
   */
  public void proveAtLeast(BigDecimal movesOrCost) {
    account.lowerBound = movesOrCost;
  }

  /** What was last {@linkplain #proveAtLeast proved}, or 0. */
  public BigDecimal lowerBound() {
    return Objects.requireNonNullElse(account.lowerBound, BigDecimal.ZERO);
  }
}
