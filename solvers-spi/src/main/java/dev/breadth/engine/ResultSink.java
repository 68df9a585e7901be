package dev.breadth.engine;

/** The port that takes the results of one command, in order, on the thread that runs it. */
public interface ResultSink {
  /** Comes once, before any result. */
  default void begin(Heading heading) {}

  void accept(Result result);

  /** The next result is not ready, so someone may be waiting for those so far. */
  default void flush() {}

  /** Called once after the last result, by whoever made this sink. */
  default void finish() {
    flush();
  }
}
