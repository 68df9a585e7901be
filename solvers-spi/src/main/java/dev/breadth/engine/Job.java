package dev.breadth.engine;

import java.util.Optional;

/** Work that runs a solver's code on another thread, which may have to be left behind. */
interface Job<R> {
  R run();

  /** Polled while {@link #run} goes on: a result to give in its place, if it will not stop. */
  Optional<R> overdue();

  /** Whether the jobs beside this one may have caused this result, as by filling the heap. */
  default boolean needsRerunAlone(R result) {
    return false;
  }

  /** Runs before that second run, once the other jobs have stopped. */
  default void beforeRerun() {}
}
