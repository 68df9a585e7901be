package dev.breadth.file.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.picture.Picture;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * The files of one {@code --draw FILE}. The first case gets that name, and later ones add their
 * number to it.
 *
 * <p>A file that a run may be reading unannounced is replaced only if it is itself a picture from
 * here: a numbered one, which the user never named, and any of a batch, whose lines run in no fixed
 * order.
 */
public final class PictureFiles {
  private static final int SIGNATURE_REACH = 2048;

  private final String name;
  private final PictureFormat format;
  private final FileAccess access;

  private PictureFiles(String name, FileAccess access) {
    this.name = name;
    this.format = PictureFormat.of(name);
    this.access = access;
    Path first = access.resolve(name);
    if (!Files.exists(first) || Files.isRegularFile(first) || Files.isDirectory(first)) {
      WholeFile.create(first).close(); // A pipe would not survive this trial.
    }
  }

  /** Throws {@link BadInputException} if the picture could not be written. */
  public static PictureFiles forCommand(String name, Optional<Path> output, FileAccess access) {
    PictureFiles files = new PictureFiles(name, access);
    if (output.isPresent() && isSamePlace(output.get(), access.resolve(name))) {
      throw sameAsOutput(name);
    }
    access.outputs().add(access.resolve(name));
    return files;
  }

  /** As {@link #forCommand}, for a line of a batch. */
  public static PictureFiles forBatchLine(String name, Optional<String> input, FileAccess access) {
    if (name.equals(Gallery.TERMINAL)) {
      throw new BadInputException("a batch line cannot draw in the terminal; give --draw a file");
    }
    PictureFiles files = new PictureFiles(name, access);
    if (access.outputs().mayBeNamedBy(name)) {
      throw sameAsOutput(name);
    }
    if (input.isPresent() && isSamePlace(access.resolve(input.get()), access.resolve(name))) {
      throw new BadInputException("--draw: " + name + " is the input; draw to another file");
    }
    files.requireReplaceable(name);
    return files;
  }

  private static BadInputException sameAsOutput(String name) {
    return new BadInputException("--draw and --output both name " + name + "; change one");
  }

  private static boolean isSamePlace(Path one, Path other) {
    Path first = one.toAbsolutePath();
    Path second = other.toAbsolutePath();
    try {
      return (Files.exists(first) && Files.exists(second))
          ? Files.isSameFile(first, second)
          : (Objects.equals(first.getFileName(), second.getFileName())
              && Files.isSameFile(first.resolveSibling("."), second.resolveSibling(".")));
    } catch (IOException missingFolder) {
      return false;
    }
  }

  private void requireReplaceable(String file) {
    Path path = access.resolve(file);
    if (!Files.isRegularFile(path)) {
      return;
    }
    try (InputStream in = Files.newInputStream(path)) {
      String start = new String(in.readNBytes(SIGNATURE_REACH), UTF_8);
      if (!start.isEmpty() && !start.contains(PictureFormat.SIGNATURE)) {
        throw new BadInputException(
            "--draw: "
                + file
                + " exists and is no picture that Breadth drew; remove it, or draw to another name");
      }
    } catch (IOException thrown) {
      throw WholeFile.unwritable(path, thrown);
    }
  }

  /** Draws the picture of a case, and gives the name of its file. */
  String write(long caseNumber, Picture picture, Finding finding) {
    int dot = name.lastIndexOf('.');
    String file =
        caseNumber == 1 ? name : name.substring(0, dot) + "-" + caseNumber + name.substring(dot);
    if (caseNumber > 1) {
      requireReplaceable(file);
    }
    access.outputs().requireNoClash();
    try (WholeFile whole = WholeFile.create(access.resolve(file))) {
      format.write(picture, finding, whole.stream());
      whole.commit();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
    return file;
  }
}
