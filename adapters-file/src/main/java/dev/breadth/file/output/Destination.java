package dev.breadth.file.output;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Sends a command's results to an output file. A run that fails as a whole leaves the file as it
 * was, and reports on standard output instead.
 */
public final class Destination implements ResultSink, AutoCloseable {
  private final WholeFile file;
  private final ResultSink toFile;
  private final ResultSink toScreen;
  private final Consumer<String> messages;
  private final boolean holdsDetailsOfFailures;
  private Heading heading = Heading.UNKNOWN;
  private boolean isFileInUse;
  private Optional<Result> heldBack = Optional.empty();

  public Destination(
      Path path, ResultFormat format, ResultSink toScreen, Consumer<String> messages) {
    this.file = WholeFile.create(path);
    this.toFile = format.writer(file.stream(), messages);
    this.holdsDetailsOfFailures = format == OutputFormat.JSON;
    this.toScreen = toScreen;
    this.messages = messages;
  }

  /** The file that gets the results instead, if they are incomplete. */
  public Path unfinished() {
    return file.unfinished();
  }

  @Override
  public void begin(Heading heading) {
    this.heading = heading;
  }

  @Override
  public void accept(Result result) {
    Answer answer = result.answer();
    // Details, such as the best walk so far, are worth keeping, but only JSON has a place for them.
    boolean isWorthKeeping =
        !(answer.finding() instanceof Finding.Failure)
            || (holdsDetailsOfFailures && !answer.details().isEmpty());
    if (!isFileInUse && heldBack.isEmpty() && !isWorthKeeping) {
      heldBack = Optional.of(result); // Unless more follow, this failure is all there is.
    } else {
      useFile();
      toFile.accept(result);
    }
  }

  private void useFile() {
    if (!isFileInUse) {
      isFileInUse = true;
      toFile.begin(heading);
      heldBack.ifPresent(toFile::accept);
    }
  }

  @Override
  public void flush() {}

  /**
   * Puts the file in place, if there is anything worth keeping in it.
   *
   * @param isIncomplete whether a series lacks its last cases, and so must not pass for whole
   */
  public void commit(boolean isIncomplete) {
    if (!isFileInUse && heldBack.isPresent()) {
      toScreen.begin(heading);
      toScreen.accept(heldBack.get());
      return;
    }
    useFile();
    toFile.flush();
    if (isIncomplete) {
      file.keepAsUnfinished();
      messages.accept("not all cases were read; the results so far are in " + unfinished());
    } else {
      file.commit();
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
