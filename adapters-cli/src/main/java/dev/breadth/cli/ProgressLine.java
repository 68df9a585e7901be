package dev.breadth.cli;

import dev.breadth.engine.Progress;
import dev.breadth.file.output.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.text.DecimalFormat;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * A progress bar on a terminal's standard error. It appears only once the program has been quiet
 * for a while, and gets out of the way of anything else that is written there.
 */
public final class ProgressLine {
  private static final long QUIET_NANOS = 600_000_000;
  private static final int TICK_MILLIS = 200;
  private static final int WIDTH = 79;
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
      screen.ifPresent(stream -> stream.print(ERASE + SafeText.visible(bar)));
      isDrawn = true;
    }
  }

  private boolean isCurrent(Progress.Task task) {
    return progress.current().equals(Optional.of(task));
  }

  private void follow() {
    LockSupport.parkNanos(QUIET_NANOS);
    while (true) {
      // Nothing done yet may mean that the program is waiting for someone to type.
      progress
          .current()
          .filter(task -> task.done().getAsLong() > 0 || !task.remark().get().isEmpty())
          .ifPresent(this::follow);
      tick();
    }
  }

  private void follow(Progress.Task task) {
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(task.name())
            .setInitialMax(task.total())
            .startsFrom(task.done().getAsLong(), Duration.ZERO)
            .setUnit(" " + task.unit(), 1)
            .setStyle(ProgressBarStyle.ASCII)
            .showSpeed(new DecimalFormat("#"))
            .continuousUpdate()
            .setUpdateIntervalMillis(TICK_MILLIS)
            .setConsumer(new DelegatingProgressBarConsumer(text -> draw(task, text), WIDTH));
    if (task.total() == Progress.UNKNOWN) {
      builder.setRenderer(
          (state, width) ->
              withoutEnd(
                  task, state.getCurrent() - state.getStart(), state.getElapsedAfterStart()));
    }
    try (ProgressBar bar = builder.build()) {
      for (; isCurrent(task); tick()) {
        bar.stepTo(task.done().getAsLong());
      }
    }
  }

  /** With no total there is nothing to fill, which leaves room for the remark. */
  private static String withoutEnd(Progress.Task task, long doneLately, Duration lately) {
    long rate = doneLately * 1000 / Math.max(1, lately.toMillis());
    String count =
        task.done().getAsLong() == 0
            ? ""
            : String.format(
                Locale.ROOT, "%,d %s, %,d/s  ", task.done().getAsLong(), task.unit(), rate);
    String text = task.name() + ": " + count + task.remark().get();
    return text.substring(0, Math.min(WIDTH, text.length()));
  }

  private static void tick() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
  }
}
