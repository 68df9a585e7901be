package dev.breadth.engine;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs many commands side by side, and hands on what each wrote, in order. A bad one spoils only
 * itself.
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

  /** What one command came to. */
  public record Transcript<T>(long line, T written, Census census) {}

  /**
   * Runs the entries, {@code jobs} at a time; {@code onIdle} runs when the next transcript is not
   * ready.
   */
  public void run(
      Series<Entry<T>> entries, int jobs, Consumer<Transcript<T>> deliver, Runnable onIdle) {
    InOrder.run(
        entries.<Job<Transcript<T>>>map(EntryJob::new), jobs, cancellation, deliver, onIdle);
  }

  /**
   * Most lines are one tiny case, so its parts run right here, and the batch keeps watch over them.
   */
  private final class EntryJob implements Job<Transcript<T>> {
    private final Entry<T> entry;
    private volatile @Nullable Planning planning;
    private volatile @Nullable CaseJob onlyCase;

    EntryJob(Entry<T> entry) {
      this.entry = entry;
    }

    @Override
    public Transcript<T> run() {
      Command command = null;
      try {
        command = entry.command();
        return run(command);
      } catch (Throwable thrown) {
        return transcribe(
            Result.of(
                command == null
                    ? Failures.of(thrown, "breadth")
                    : Failures.of(thrown, command.solver())));
      }
    }

    private Transcript<T> run(Command command) {
      Planning asking = new Planning(command, entry.inputs(), cancellation);
      planning = asking;
      Run run = asking.run();
      planning = null;
      if (run.heading.isNumbered()) {
        Census census = new Census();
        return new Transcript<>(
            entry.line(), entry.write(sink -> run.answerAll(sink, census)), census);
      }
      CaseJob answering = run.onlyJob();
      onlyCase = answering;
      Result result = answering.run();
      onlyCase = null;
      return transcribe(result);
    }

    @Override
    public Optional<Transcript<T>> overdue() {
      Planning asking = planning;
      if (asking != null) {
        return asking.overdue().map(failed -> transcribe(failed.onlyJob().run()));
      }
      CaseJob answering = onlyCase;
      return answering == null ? Optional.empty() : answering.overdue().map(this::transcribe);
    }

    @Override
    public boolean needsRerunAlone(Transcript<T> transcript) {
      return transcript.census().lackedMemory();
    }

    @Override
    public void beforeRerun() {
      freeMemory.run();
    }

    private Transcript<T> transcribe(Result result) {
      Census census = new Census();
      census.add(result.answer());
      return new Transcript<>(entry.line(), entry.write(sink -> sink.accept(result)), census);
    }
  }
}
