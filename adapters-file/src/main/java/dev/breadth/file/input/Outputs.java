package dev.breadth.file.input;

import dev.breadth.domain.failure.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The files that a run will replace, none of which may be one of its inputs. */
public final class Outputs {
  private final List<Path> files = new CopyOnWriteArrayList<>();
  private final List<String> names = new CopyOnWriteArrayList<>();
  private volatile @Nullable BadInputException clash;

  /** Declares an output, before any input is opened. */
  public void add(Path file) {
    files.add(file);
    names.add(String.valueOf(file.getFileName()));
  }

  public List<Path> files() {
    return List.copyOf(files);
  }

  /** Throws {@link BadInputException} if an output would replace this input. */
  void requireOtherThan(Path input) {
    for (Path output : files) {
      if (isSameRegularFile(input, output)) {
        BadInputException refusal =
            new BadInputException(
                output
                    + " is one of the inputs, and the output would replace it; write to another file");
        clash = refusal;
        throw refusal;
      }
    }
  }

  /** Whether a word ends in the name of an output. It is a quick test that touches no file. */
  public boolean mayBeNamedBy(String word) {
    for (String name : names) {
      if (word.endsWith(name)) {
        return true;
      }
    }
    return false;
  }

  /** Call before replacing anything: a refusal that spoiled just one case must still stop that. */
  public void requireNoClash() {
    BadInputException refusal = clash;
    if (refusal != null) {
      throw refusal;
    }
  }

  private static boolean isSameRegularFile(Path input, Path output) {
    try {
      return Files.isRegularFile(output) && Files.isSameFile(input, output);
    } catch (IOException missing) {
      return false;
    }
  }
}
