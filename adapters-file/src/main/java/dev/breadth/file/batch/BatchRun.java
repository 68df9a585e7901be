package dev.breadth.file.batch;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Batch;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Census;
import dev.breadth.engine.Progress;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.InputCache;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.WholeFile;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Runs one batch file, to a stream or to a file that can be resumed. */
public final class BatchRun {
  private final String file;
  private final Options defaults;
  private final int jobs;
  private final FileAccess access;
  private final Catalog catalog;
  private final Cancellation cancellation;
  private final Census census = new Census();
  private final AtomicLong lastLine = new AtomicLong();

  /** {@code defaults} apply to each line that does not set them itself. */
  public BatchRun(
      String file,
      Options defaults,
      int jobs,
      FileAccess access,
      Catalog catalog,
      Cancellation cancellation) {
    this.file = file;
    this.defaults = defaults;
    this.jobs = jobs;
    this.access = access;
    this.catalog = catalog;
    this.cancellation = cancellation;
  }

  /** The results so far, with those of the run that was resumed. */
  public Census census() {
    return census;
  }

  /** The run as something to watch. It reads the file through once, to count its lines. */
  public Progress.Task task() {
    long lines = isRegularFile() ? BatchOutline.lineCount(access.lines(file)) : Progress.UNKNOWN;
    return new Progress.Task("batch", "lines", lastLine::get, lines, () -> "");
  }

  private boolean isRegularFile() {
    return !file.equals(Inputs.STANDARD_INPUT) && Files.isRegularFile(access.resolve(file));
  }

  public void writeTo(OutputStream out) {
    run(0, out);
  }

  /** If the run is cancelled, its results stay in the partial file. */
  public void writeTo(Path output, boolean resumes) {
    try {
      if (WholeFile.isStream(output)) {
        try (WholeFile device = WholeFile.create(output)) {
          writeTo(device.stream());
        }
        return;
      }
      access.outputs().add(output);
      access.outputs().add(Ledger.partialOf(output));
      String fingerprint = fingerprint(resumes);
      try (Ledger ledger = Ledger.open(output)) {
        writeTo(ledger, ledger.begin(fingerprint, resumes));
      }
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  private String fingerprint(boolean resumes) throws IOException {
    if (isRegularFile()) {
      access
          .lines(file)
          .close(); // It gives the clear message if the file cannot be read, or is the output.
      Options limits = defaults.only(List.of(CommonOptions.TIMEOUT, CommonOptions.MAX_STATES));
      return BatchOutline.fingerprint(access.resolve(file), limits.toString());
    }
    if (resumes) {
      throw new BadInputException(
          "--resume needs the batch as a file that can be read again, which " + file + " is not");
    }
    return "none";
  }

  private void writeTo(Ledger ledger, PartialResults kept) throws IOException {
    census.addAll(kept.census());
    lastLine.set(kept.line());
    try {
      run(kept.line(), ledger.stream());
    } catch (BadInputException refused) {
      ledger.discardIfEmpty();
      throw refused;
    }
    if (!cancellation.getAsBoolean()) {
      ledger.finish();
    }
  }

  private void run(long linesDone, OutputStream stream) {
    InputCache cache = new InputCache();
    OutputStream out = new BufferedOutputStream(stream, 1 << 16);
    Series<Batch.Entry<Spool>> entries =
        new BatchFile(file, access, catalog, cache, defaults).entriesAfter(linesDone);
    new Batch<Spool>(cancellation, cache::clear)
        .run(entries, jobs, transcript -> write(transcript, out), () -> flush(out));
    flush(out);
  }

  private void write(Batch.Transcript<Spool> transcript, OutputStream out) {
    access.outputs().requireNoClash();
    // A line that Ctrl-C may have cut short is not finished, so a resume must redo it.
    if (!cancellation.getAsBoolean()) {
      try {
        transcript.written().emptyInto(out);
      } catch (IOException thrown) {
        throw new OutputException(thrown);
      }
      census.addAll(transcript.census());
      lastLine.lazySet(transcript.line());
    }
  }

  private static void flush(OutputStream out) {
    try {
      out.flush();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }
}
