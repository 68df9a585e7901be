package dev.breadth.file.output;

import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.file.input.FileAccess;
import dev.breadth.spi.option.Options;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Sends a command's results where its options say: to standard output, or to a file. A run that
 * fails as a whole leaves the file as it was, and reports on standard output instead.
 */
public final class Destination implements ResultSink, AutoCloseable {
  private final OutputFormat format;
  private final Optional<AtomicFile> file;
  private final ResultSink toScreen;
  private final ResultSink writer;
  private final Consumer<String> messages;
  private Heading heading = Heading.ofFacts();
  private boolean isBegun;
  private Optional<Result> heldBack = Optional.empty();

  /** Opens the file at once, and enters it among the outputs of {@code files}. */
  public Destination(
      Options options, FileAccess files, OutputStream screen, Consumer<String> messages) {
    Optional<Path> path = OutputOptions.file(options).map(files::resolve);
    this.format = OutputOptions.format(options);
    this.messages = messages;
    this.toScreen = (path.isEmpty() ? format : format.onScreen()).open(screen, messages, options);
    this.file = path.isEmpty() ? Optional.empty() : Optional.of(AtomicFile.create(path.get()));
    this.writer = file.isEmpty() ? toScreen : format.open(file.get().stream(), messages, options);
    if (path.isPresent()) {
      files.outputs().add(path.get());
    }
  }

  /** The file that gets the results instead of the named one, if they are incomplete. */
  public Optional<Path> unfinished() {
    return file.map(AtomicFile::unfinished);
  }

  @Override
  public void begin(Heading heading) {
    this.heading = heading;
    if (file.isEmpty()) {
      beginWriter();
    }
  }

  @Override
  public void accept(Result result) {
    if (isBegun || heldBack.isPresent() || isWorthKeeping(result)) {
      beginWriter();
      writer.accept(result);
    } else {
      heldBack = Optional.of(result); // Unless more follow, this failure is all there is.
    }
  }

  /** Only JSON has a place for the details of a failure, such as the best walk so far. */
  private boolean isWorthKeeping(Result result) {
    return result.failure().isEmpty()
        || (format == OutputFormat.JSON && !result.answer().details().isEmpty());
  }

  private void beginWriter() {
    if (!isBegun) {
      isBegun = true;
      writer.begin(heading);
      if (heldBack.isPresent()) {
        writer.accept(heldBack.get());
      }
    }
  }

  @Override
  public void flush() {
    if (file.isEmpty()) {
      writer.flush();
    }
  }

  /**
   * Ends the output. A file is put in place, if there is anything worth keeping in it.
   *
   * @param isIncomplete whether a series lacks its last cases, and so must not pass for whole
   */
  public void commit(boolean isIncomplete) {
    if (!isBegun && heldBack.isPresent()) {
      toScreen.begin(heading);
      toScreen.accept(heldBack.get());
      toScreen.finish();
      return;
    }
    beginWriter();
    writer.finish();
    if (file.isPresent() && isIncomplete) {
      file.get().keepAsUnfinished();
      messages.accept(
          "not all cases were read; the results so far are in " + file.get().unfinished());
    } else {
      file.ifPresent(AtomicFile::commit);
    }
  }

  @Override
  public void close() {
    file.ifPresent(AtomicFile::close);
  }
}
