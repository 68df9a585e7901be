package dev.breadth.file.batch;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Batch;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Result;
import dev.breadth.engine.StatusCounts;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.InputCache;
import dev.breadth.file.output.AtomicFile;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.picture.PictureFiles;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.input.Series;
import dev.breadth.spi.option.Options;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/** Runs one batch file, to a stream or to a file that can be resumed. */
public final class BatchRun {
  private final String file;
  private final Options defaults;
  private final int jobs;
  private final FileAccess access;
  private final Catalog catalog;
  private final Cancellation cancellation;
  private final FileAccess lineAccess;
  private final PictureConflicts conflicts;
  private final StatusCounts counts = new StatusCounts();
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
    this.lineAccess = access.besideBatchFile(file);
    this.conflicts = new PictureConflicts(file.equals(Inputs.STANDARD_INPUT));
    this.catalog = catalog;
    this.cancellation = cancellation;
  }

  /** The results so far, with those of the run that was resumed. */
  public StatusCounts counts() {
    return counts;
  }

  /** The run as something to watch. It reads the file through once, to count its lines. */
  public Progress.Task task() {
    return new Progress.Task(
        "batch",
        "lines",
        lastLine::get,
        isRegularFile() ? lineCount() : Progress.UNKNOWN,
        () -> "");
  }

  private long lineCount() {
    long[] count = {0};
    Lines lines = access.lines(file);
    try {
      lines.forEach(_ -> count[0]++);
      return count[0];
    } catch (BadInputException unreadable) {
      return Progress.UNKNOWN;
    }
  }

  private boolean isRegularFile() {
    return !file.equals(Inputs.STANDARD_INPUT) && Files.isRegularFile(access.resolve(file));
  }

  public void writeTo(OutputStream out) {
    run(0, out, _ -> Digests.NONE, (_, _) -> {});
  }

  /** If the run is cancelled, its results stay in the partial file. */
  public void writeTo(Path output, boolean resumes) {
    try {
      if (AtomicFile.isStream(output)) {
        try (AtomicFile device = AtomicFile.create(output)) {
          writeTo(device.stream());
        }
        return;
      }
      ResumableFile.filesOf(output).forEach(access.outputs()::add);
      String fingerprint = fingerprint(resumes);
      try (ResumableFile resumable = ResumableFile.open(output, lineAccess.folder())) {
        Digests digests = new Digests();
        restore(resumable.begin(fingerprint, resumes, digests));
        writeTo(resumable, digests);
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
      return Digests.sha256(access.resolve(file), limits.toString());
    }
    if (resumes) {
      throw new BadInputException(
          "--resume needs the batch as a file that can be read again, which " + file + " is not");
    }
    return Digests.NONE;
  }

  private void restore(ResumableFile.Kept kept) {
    counts.addAll(kept.results().counts());
    lastLine.set(kept.results().line());
    kept.inputs().forEach((input, line) -> conflicts.addInput(line, input.file()));
    kept.results()
        .pictures()
        .forEach((name, line) -> conflicts.addPicture(line, name, lineAccess.resolve(name)));
  }

  private void writeTo(ResumableFile resumable, Digests digests) throws IOException {
    // Answers depend on the jars as much as on the inputs.
    Stream.concat(catalog.solvers().stream(), catalog.formats().stream())
        .flatMap(service -> catalog.services().jarOf(service).stream())
        .map(Path::of)
        .forEach(
            jar -> resumable.addInput(new InputDigest(jar, digests.of(jar)), lastLine.get() + 1));
    try {
      run(lastLine.get(), resumable.stream(), digests::of, resumable::addInput);
    } catch (BadInputException refused) {
      resumable.discardIfEmpty();
      throw refused;
    }
    if (!cancellation.getAsBoolean()) {
      resumable.finish();
    }
  }

  /** {@code inputs} is given each input with its line, before that line's results are written. */
  private void run(
      long linesDone,
      OutputStream stream,
      Function<Path, String> digests,
      ObjLongConsumer<InputDigest> inputs) {
    InputCache cache = new InputCache();
    OutputStream out = new BufferedOutputStream(stream, 1 << 16);
    Series<Batch.Entry<LineOutput>> entries =
        new BatchFile(file, access, catalog, cache, defaults, digests)
            .entriesAfter(linesDone, (input, line) -> conflicts.addInput(line, input));
    new Batch<LineOutput>(cancellation, cache::clear)
        .run(
            entries,
            jobs,
            lineResult -> write(lineResult, out, inputs),
            () -> OutputException.wrap(out::flush));
    OutputException.wrap(out::flush);
  }

  private void write(
      Batch.LineResult<LineOutput> lineResult,
      OutputStream out,
      ObjLongConsumer<InputDigest> inputs) {
    access.outputs().requireNoClash();
    // A line that Ctrl-C may have cut short is not finished, so a resume must redo it.
    if (cancellation.getAsBoolean()) {
      return;
    }
    long line = lineResult.line();
    try {
      Spool results = lineResult.written().results();
      try {
        claimFiles(line, lineResult.written(), inputs);
        counts.addAll(lineResult.counts());
      } catch (BadInputException refused) {
        results = LineOutput.json(line, sink -> sink.accept(Result.of(refused)));
        counts.add(Status.BAD_INPUT);
      }
      results.emptyInto(out);
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
    lastLine.lazySet(line);
  }

  /** Enters the line's inputs and writes its pictures, unless an earlier line stands in the way. */
  private void claimFiles(long line, LineOutput output, ObjLongConsumer<InputDigest> inputs)
      throws IOException {
    for (InputDigest input : output.inputs()) {
      conflicts.requireReadable(input.file());
      conflicts.addInput(line, input.file());
      inputs.accept(input, line);
    }
    for (String name : output.pictures().keySet()) {
      conflicts.requireDrawable(name, lineAccess.resolve(name));
    }
    for (Map.Entry<String, Spool> picture : output.pictures().entrySet()) {
      PictureFiles.save(lineAccess, picture.getKey(), picture.getValue()::emptyInto);
      conflicts.addPicture(line, picture.getKey(), lineAccess.resolve(picture.getKey()));
    }
  }
}
