package dev.breadth.file.output;

import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.input.InputLog;
import java.util.List;

/**
 * Adds the notes about a command's inputs to each result, on its way to another sink.
 *
 * <p>The cases of a series all get the notes made before the first one. Reading runs ahead of the
 * results, so a later note would fall on another case in each run.
 */
public final class NotingSink implements ResultSink {
  private final ResultSink next;
  private final InputLog log;
  private List<String> notesOfSeries = List.of();

  public NotingSink(ResultSink next, InputLog log) {
    this.next = next;
    this.log = log;
  }

  @Override
  public void begin(Heading heading) {
    notesOfSeries = log.notes();
    next.begin(heading);
  }

  @Override
  public void accept(Result result) {
    List<String> notes = result.number().isPresent() ? notesOfSeries : log.notes();
    next.accept(notes.isEmpty() ? result : result.withNotes(notes));
  }

  @Override
  public void flush() {
    next.flush();
  }
}
