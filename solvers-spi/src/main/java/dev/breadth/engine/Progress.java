package dev.breadth.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The task that is running now. Workers enter their tasks here, and a progress bar polls it. */
public final class Progress {
  /** The total of a task whose size is not known. */
  public static final long UNKNOWN = -1;

  private final Deque<Task> tasks = new ArrayDeque<>();

  /**
   * Something long enough to watch.
   *
   * @param unit what {@code done} counts, in the plural
   */
  public record Task(
      String name, String unit, LongSupplier done, long total, Supplier<String> remark) {}

  /** Does {@code work} as {@code task}. Of nested tasks, the innermost is the current one. */
  @SuppressWarnings("ReferenceEquality")
  public <T> T during(Task task, Supplier<T> work) {
    synchronized (this) {
      tasks.push(task);
    }
    try {
      return work.get();
    } finally {
      synchronized (this) {
        tasks.removeIf(other -> other.done() == task.done());
      }
    }
  }

  public synchronized Optional<Task> current() {
    return Optional.ofNullable(tasks.peek());
  }
}
