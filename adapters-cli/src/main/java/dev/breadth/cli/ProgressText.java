package dev.breadth.cli;

import dev.breadth.engine.Progress;
import dev.breadth.file.output.SafeText;
import java.util.Locale;

/** A task's progress in one line. */
final class ProgressText {
  private static final int WIDTH = 79;
  private static final int BAR = 20;

  private ProgressText() {}

  /** {@code rate} is in the task's units a second. */
  static String of(Progress.Task task, long done, double rate) {
    String text;
    if (task.total() == Progress.UNKNOWN) {
      text = done == 0 ? "" : format("%,d %s, %,.0f/s  ", done, task.unit(), rate);
    } else {
      int filled = (int) Math.min(BAR, BAR * done / Math.max(1, task.total()));
      long left = (long) Math.ceil(Math.max(0, task.total() - done) / rate);
      text =
          format(
                  "[%s%s] %,d/%,d %s",
                  "#".repeat(filled), " ".repeat(BAR - filled), done, task.total(), task.unit())
              + (rate > 0 ? format(", %,.0f/s, %d:%02d left", rate, left / 60, left % 60) : "");
    }
    String line = SafeText.visible(task.name() + " " + text + task.remark().get()).strip();
    return line.substring(0, Math.min(WIDTH, line.length()));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
