package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Lines;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens inputs by the names that the user typed, and sees to it that none of them is an output. */
public final class FileAccess {
  private static final Path STANDARD_INPUT_DEVICE = Path.of("/dev/stdin");

  private final Path folder;
  private final AtomicReference<@Nullable InputStream> standardInput;
  private final String whyNoStandardInput;
  private final Consumer<String> notes;
  private final List<Path> outputs;

  /** Names are relative to {@code folder}; {@code notes} takes remarks about the inputs. */
  public FileAccess(Path folder, InputStream standardInput, Consumer<String> notes) {
    this(
        folder,
        new AtomicReference<>(standardInput),
        "standard input can feed only one thing; name a file for the other",
        notes,
        List.of());
  }

  private FileAccess(
      Path folder,
      AtomicReference<@Nullable InputStream> standardInput,
      String whyNoStandardInput,
      Consumer<String> notes,
      List<Path> outputs) {
    this.folder = folder;
    this.standardInput = standardInput;
    this.whyNoStandardInput = whyNoStandardInput;
    this.notes = notes;
    this.outputs = outputs;
  }

  /** Access that also refuses to read {@code output}, since it is about to be replaced. */
  public FileAccess guarding(Path output) {
    return new FileAccess(
        folder,
        standardInput,
        whyNoStandardInput,
        notes,
        Stream.concat(outputs.stream(), Stream.of(output)).toList());
  }

  /** Access for the lines of a batch file, which name files relative to it. */
  public FileAccess besideBatchFile(String batchFile) {
    Path parent = resolve(batchFile).getParent();
    return new FileAccess(
        parent == null ? folder : parent,
        new AtomicReference<>(),
        "a batch line has no standard input; name a file, or give the values as options",
        notes,
        outputs);
  }

  public Path resolve(String file) {
    try {
      return folder.resolve(file);
    } catch (InvalidPathException invalid) {
      throw new BadInputException(
          BadInputException.quote(file) + " is no file name: " + invalid.getReason(), invalid);
    }
  }

  /** The lines of a file, for one pass. */
  public Lines lines(String file) {
    return open(file).lines();
  }

  OpenSource open(String file) {
    boolean isStandardInput = file.equals(Inputs.STANDARD_INPUT);
    String name = isStandardInput ? "standard input" : file;
    try {
      Path path = isStandardInput ? STANDARD_INPUT_DEVICE : resolve(file);
      requireNotAnOutput(path);
      if (isStandardInput) {
        return OpenSource.of(name, Optional.empty(), takeStandardInput(), this);
      }
      if (Files.isDirectory(path)) {
        throw new BadInputException(file + ": this is a folder; name a file");
      }
      path.getFileSystem().provider().checkAccess(path, java.nio.file.AccessMode.READ);
      // A channel's stream would seek, which fails on a pipe such as the shell's <(command).
      return OpenSource.of(name, Optional.of(path), new FileInputStream(path.toFile()), this);
    } catch (IOException thrown) {
      throw FileErrors.reading(name, thrown);
    }
  }

  /** Throws {@link BadInputException} if an output would replace this input. */
  public void requireNotAnOutput(Path input) {
    for (Path output : outputs) {
      if (isSameRegularFile(input, output)) {
        throw new BadInputException(
            output
                + " is one of the inputs, and the output would replace it; write to another file");
      }
    }
  }

  private static boolean isSameRegularFile(Path input, Path output) {
    try {
      return Files.isRegularFile(output) && Files.isSameFile(input, output);
    } catch (IOException missing) {
      return false;
    }
  }

  private InputStream takeStandardInput() {
    InputStream in = standardInput.getAndSet(null);
    if (in == null) {
      throw new BadInputException(whyNoStandardInput);
    }
    return in;
  }

  void note(String message) {
    notes.accept(message);
  }
}
