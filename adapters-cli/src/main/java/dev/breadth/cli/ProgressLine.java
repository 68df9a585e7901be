package dev.breadth.cli;

import dev.breadth.engine.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A progress bar on a terminal's standard error. It appears only once the program has been quiet
 * for a while, and gets out of the way of anything else that is written there.
 */
public final class ProgressLine {
  private static final long QUIET_NANOS = 600_000_000;
  private static final int TICK_MILLIS = 200;

  private static final String ERASE = "\r\u001b[K";

  private final Progress progress = new Progress();
  private final Optional<PrintStream> screen;
  private long quietSinceNanos = System.nanoTime();
  private boolean isDrawn;

  private ProgressLine(Optional<PrintStream> screen) {
    this.screen = screen;
  }

  /** For a standard error that is no terminal. */
  public static ProgressLine hidden() {
    return new ProgressLine(Optional.empty());
  }

  public static ProgressLine shownOn(PrintStream screen) {
    ProgressLine line = new ProgressLine(Optional.of(screen));
    Thread ticker = new Thread(line::follow, "breadth-progress");
    ticker.setDaemon(true);
    ticker.start();
    return line;
  }

  public Progress progress() {
    return progress;
  }

  boolean isShown() {
    return screen.isPresent();
  }

  /** A stream to the same terminal that erases the bar before it writes. */
  public OutputStream sharing(OutputStream stream) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        synchronized (ProgressLine.this) {
          erase();
          stream.write(bytes, offset, length);
        }
      }
    };
  }

  /** Takes the bar off the screen, until the program has been quiet again. */
  public synchronized void erase() {
    if (isDrawn) {
      screen.ifPresent(stream -> stream.print(ERASE));
      isDrawn = false;
    }
    quietSinceNanos = System.nanoTime();
  }

  private synchronized void draw(Progress.Task task, String bar) {
    if (System.nanoTime() - quietSinceNanos >= QUIET_NANOS && isCurrent(task)) {
      screen.ifPresent(stream -> stream.print(ERASE + bar));
      isDrawn = true;
    }
  }

  private boolean isCurrent(Progress.Task task) {
    return progress.current().equals(Optional.of(task));
  }

  private void follow() {
    LockSupport.parkNanos(QUIET_NANOS);
    while (true) {
      progress.current().ifPresent(this::follow);
      tick();
    }
  }

  private void follow(Progress.Task task) {
    long beganNanos = System.nanoTime();
    long doneBefore = task.done().getAsLong();
    for (tick(); isCurrent(task); tick()) {
      long done = task.done().getAsLong();
      // Nothing done and no end in sight may mean that the program is waiting for someone to type.
      if (done > 0 || task.total() != Progress.UNKNOWN || !task.remark().get().isEmpty()) {
        draw(
            task,
            ProgressText.of(
                task, done, (done - doneBefore) * 1e9 / (System.nanoTime() - beganNanos)));
      }
    }
  }

  private static void tick() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
  }
}
