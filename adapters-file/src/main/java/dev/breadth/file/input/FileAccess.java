package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Progress;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Lines;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens inputs by the names that the user typed, and sees to it that none of them is an output. */
public final class FileAccess {
  private static final Path STANDARD_INPUT_DEVICE = Path.of("/dev/stdin");

  /**
   * Those of /dev/stdin and of the shell's {@code <(command)}, which hold no files of the user's.
   */
  private static final List<String> PIPE_FOLDERS = List.of("/dev", "/dev/fd", "/proc/self/fd");

  private final Path folder;
  private final Supplier<InputStream> standardInput;
  private final Consumer<String> notes;
  private final Outputs outputs;
  private final Progress progress;
  private final InputLog log;

  /** Names are relative to {@code folder}; {@code notes} takes remarks about the inputs. */
  public FileAccess(Path folder, InputStream standardInput, Consumer<String> notes) {
    this(folder, once(standardInput), notes, new Outputs(), new Progress(), new InputLog());
  }

  private FileAccess(
      Path folder,
      Supplier<InputStream> standardInput,
      Consumer<String> notes,
      Outputs outputs,
      Progress progress,
      InputLog log) {
    this.folder = folder;
    this.standardInput = standardInput;
    this.notes = notes;
    this.outputs = outputs;
    this.progress = progress;
    this.log = log;
  }

  private static Supplier<InputStream> once(InputStream in) {
    AtomicBoolean isTaken = new AtomicBoolean();
    return () -> {
      if (isTaken.getAndSet(true)) {
        throw new BadInputException(
            "standard input can feed only one thing; name a file for the other");
      }
      return in;
    };
  }

  /** Access whose loads show in {@code watched}. */
  public FileAccess reportingTo(Progress watched) {
    return new FileAccess(folder, standardInput, notes, outputs, watched, log);
  }

  /** Access for another command, which has a log of its own. */
  public FileAccess loggingTo(InputLog other) {
    return new FileAccess(folder, standardInput, notes, outputs, progress, other);
  }

  /** Access for the lines of a batch file, which name files relative to it. */
  public FileAccess besideBatchFile(String batchFile) {
    Path parent = resolve(batchFile).getParent();
    return new FileAccess(
        parent == null || PIPE_FOLDERS.contains(parent.toString()) ? folder : parent,
        () -> {
          throw new BadInputException(
              "a batch line has no standard input; name a file, or give the values as options");
        },
        notes,
        outputs,
        new Progress(),
        log);
  }

  /** The folder that names are relative to. */
  public Path folder() {
    return folder;
  }

  public Outputs outputs() {
    return outputs;
  }

  public InputLog log() {
    return log;
  }

  public Path resolve(String file) {
    try {
      return folder.resolve(file);
    } catch (InvalidPathException invalid) {
      throw new BadInputException(
          BadInputException.quote(file) + " is no file name: " + invalid.getReason(), invalid);
    }
  }

  boolean isFolder(String file) {
    return !file.equals(Inputs.STANDARD_INPUT) && Files.isDirectory(resolve(file));
  }

  /** The lines of a file, for one pass. */
  public Lines lines(String file) {
    return open(file, Optional.empty()).unpackedLines();
  }

  /**
   * Refuses a word of a command if it names an output, whether or not the command gets to read it.
   */
  public void requireNotAnOutput(String word) {
    if (outputs.mayBeNamedBy(word)) {
      outputs.requireOtherThan(
          resolve(word.substring(word.startsWith("--") ? word.indexOf('=') + 1 : 0)));
    }
  }

  OpenSource open(String file, Optional<Charset> encoding) {
    boolean isStandardInput = file.equals(Inputs.STANDARD_INPUT);
    String name = isStandardInput ? "standard input" : file;
    try {
      Path path = isStandardInput ? STANDARD_INPUT_DEVICE : resolve(file);
      outputs.requireOtherThan(path);
      if (isStandardInput) {
        return new OpenSource(name, Optional.empty(), standardInput.get(), encoding, this);
      }
      log.add(path);
      if (Files.isDirectory(path)) {
        throw new BadInputException(file + ": this is a folder; name a file");
      }
      path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
      // A channel's stream would seek, which fails on a pipe such as the shell's <(command).
      return new OpenSource(
          name, Optional.of(path), new FileInputStream(path.toFile()), encoding, this);
    } catch (IOException thrown) {
      throw FileErrors.reading(name, thrown);
    }
  }

  Progress progress() {
    return progress;
  }

  /** Tells the user something about an input, and keeps it for the results. */
  public void note(String message) {
    log.note(message);
    notes.accept(message);
  }
}
