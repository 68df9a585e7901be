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
 */
public final class Batch {
  /** The port for one command of a batch. */
  public interface Entry {
    /** Its line in the batch file. */
    long line();

    /** Throws {@link BadInputException} if the line is no command. */
    Command command();

    Inputs inputs();

    /** The bytes that stand for the results that {@code results} gives to a sink. */
    byte[] write(Consumer<ResultSink> results);
  }

  /** What one command came to. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Transcript(long line, byte[] bytes, Census census) {}

  private final Cancellation cancellation;
  private final Runnable freeMemory;

  /**
   * {@code freeMemory} drops cached inputs, before a command that lacked memory gets its second
   * try.
   */
  public Batch(Cancellation cancellation, Runnable freeMemory) {
    this.cancellation = cancellation;
    this.freeMemory = freeMemory;
  }

  /**
   * Runs the entries, {@code jobs} at a time; {@code onIdle} runs when the next transcript is not
   * ready.
   */
  public void run(Series<Entry> entries, int jobs, Consumer<Transcript> deliver, Runnable onIdle) {
    InOrder.run(
        entries.<InOrder.Job<Transcript>>map(EntryJob::new), jobs, cancellation, deliver, onIdle);
  }

  private final class EntryJob implements InOrder.Job<Transcript> {
    private final Entry entry;
    private volatile InOrder.@Nullable Job<Result> onlyCase;

    EntryJob(Entry entry) {
      this.entry = entry;
    }

    @Override
    public Transcript run() {
      Command command = null;
      try {
        command = entry.command();
        Run run = new Run(command, entry.inputs(), cancellation);
        if (run.heading().isNumbered()) {
          Census census = new Census();
          return new Transcript(
              entry.line(), entry.write(sink -> run.answerAll(sink, census)), census);
        }
        // Most lines are one tiny case, so it runs right here, and the batch keeps watch over it.
        InOrder.Job<Result> job = run.jobs().next().orElseThrow();
        onlyCase = job;
        return transcribe(job.run());
      } catch (Throwable thrown) {
        return transcribe(
            Result.of(
                command == null
                    ? Failures.of(thrown, "breadth")
                    : Failures.of(thrown, command.solver())));
      } finally {
        onlyCase = null;
      }
    }

    @Override
    public Optional<Transcript> overdue() {
      InOrder.Job<Result> running = onlyCase;
      return running == null ? Optional.empty() : running.overdue().map(this::transcribe);
    }

    @Override
    public boolean needsRerunAlone(Transcript transcript) {
      return transcript.census().lackedMemory();
    }

    @Override
    public void beforeRerun() {
      freeMemory.run();
    }

    private Transcript transcribe(Result result) {
      Census census = new Census();
      census.add(result.answer());
      return new Transcript(entry.line(), entry.write(sink -> sink.accept(result)), census);
    }
  }
}
