package dev.breadth.kernel.memo;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Scratch space that queries borrow, so that a short one does not pay for the size of its input.
 */
public final class Pool<T> {
  private final Supplier<T> maker;
  private final Deque<T> idle = new ArrayDeque<>();

  public Pool(Supplier<T> maker) {
    this.maker = maker;
  }

  /** Lends one to {@code work}. If that throws, its state is unknown, so it is not lent again. */
  public <R> R use(Function<T, R> work) {
    T scratch = take().orElseGet(maker);
    R result = work.apply(scratch);
    giveBack(scratch);
    return result;
  }

  private synchronized Optional<T> take() {
    return Optional.ofNullable(idle.poll());
  }

  private synchronized void giveBack(T scratch) {
    idle.push(scratch);
  }

  /**
   * Shows each one that is not lent. It takes no lock, so it is for a pool that one thread has to
   * itself.
   */
  public void forEachIdle(Consumer<T> action) {
    idle.forEach(action);
  }
}
