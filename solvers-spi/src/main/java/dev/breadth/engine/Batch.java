package dev.breadth.engine;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs many commands in parallel, and delivers their output in order. A command that fails does not
 * affect the others.
 *
 * @param freeMemory drops cached inputs, before a command that lacked memory gets its second try
 * @param <T> what the adapter makes of one command's results
 */
public record Batch<T>(Cancellation cancellation, Runnable freeMemory) {
  /** The port for one command of a batch. */
  public interface Entry<T> {
    /** Its line in the batch file. */
    long line();

    /** Throws {@link BadInputException} if the line is no command. */
    Command command();

    Inputs inputs();

    /**
     * Gives {@code results} a sink, and keeps what it is given. It sees all that {@link #command}
     * did, even on another thread.
     */
    T write(Consumer<ResultSink> results);
  }

  /** The output of one command, and the statuses in it. */
  public record LineResult<T>(long line, T written, StatusCounts counts) {}

  /**
   * Runs the entries, {@code jobs} at a time; {@code onIdle} runs when the next result is not
   * ready.
   */
  public void run(
      Series<Entry<T>> entries, int jobs, Consumer<LineResult<T>> deliver, Runnable onIdle) {
    InOrder.run(
        entries.<Job<LineResult<T>>>map(EntryJob::new), jobs, cancellation, deliver, onIdle);
  }

  /** Most lines are one tiny case, so each is planned and answered on the batch's own worker. */
  private final class EntryJob implements Job<LineResult<T>> {
    private final Entry<T> entry;
    private volatile @Nullable CommandJob job;

    EntryJob(Entry<T> entry) {
      this.entry = entry;
    }

    @Override
    public LineResult<T> run() {
      Command command = null;
      try {
        command = entry.command();
        CommandJob started = new CommandJob(command, entry.inputs(), cancellation);
        job = started;
        CommandJob.Begun begun = started.run();
        job = null; // The job holds the line's input, which the cache may want to free.
        return resultOf(begun);
      } catch (Throwable thrown) {
        return resultOf(
            Result.of(
                command == null
                    ? Failures.of(thrown, "breadth")
                    : Failures.of(thrown, command.solver())));
      }
    }

    @Override
    public Optional<LineResult<T>> overdue() {
      CommandJob started = job;
      return started == null ? Optional.empty() : started.overdue().map(this::resultOf);
    }

    @Override
    public boolean needsRerunAlone(LineResult<T> lineResult) {
      return lineResult.counts().lackedMemory();
    }

    @Override
    public void beforeRerun() {
      freeMemory.run();
    }

    private LineResult<T> resultOf(CommandJob.Begun begun) {
      StatusCounts counts = new StatusCounts();
      T written = entry.write(sink -> begun.run().answerAll(begun.single(), sink, counts));
      return new LineResult<>(entry.line(), written, counts);
    }

    private LineResult<T> resultOf(Result result) {
      StatusCounts counts = new StatusCounts();
      counts.add(result.answer());
      return new LineResult<>(entry.line(), entry.write(sink -> sink.accept(result)), counts);
    }
  }
}
