package dev.breadth.file.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.picture.Picture;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.RealPaths;
import dev.breadth.file.output.AtomicFile;
import dev.breadth.file.output.OutputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The files of one {@code --draw FILE}. The first case gets that name, and later ones add their
 * number to it.
 *
 * <p>A numbered file, which the user never named, and any file of a batch, which a later line may
 * read, is replaced only if it is itself a picture from here.
 */
public final class PictureFiles {
  private static final int SIGNATURE_REACH = 2048;

  /** Takes each picture's bytes. */
  public interface Store {
    /** {@code file} is the name that results show. */
    void put(String file, Content content) throws IOException;
  }

  /** The bytes of a picture. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final String name;
  private final PictureFormat format;
  private final FileAccess access;

  private PictureFiles(String name, FileAccess access) {
    this.name = name;
    this.format = PictureFormat.of(name);
    this.access = access;
    Path first = access.resolve(name);
    if (!Files.exists(first) || Files.isRegularFile(first) || Files.isDirectory(first)) {
      AtomicFile.create(first).close(); // A pipe would not survive this trial.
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
    if (name.equals(DrawingSink.TERMINAL)) {
      throw new BadInputException("a batch line cannot draw in the terminal; give --draw a file");
    }
    PictureFiles files = new PictureFiles(name, access);
    if (access.outputs().files().stream()
        .anyMatch(output -> isSamePlace(output, access.resolve(name)))) {
      throw sameAsOutput(name);
    }
    if (input.isPresent() && isSamePlace(access.resolve(input.get()), access.resolve(name))) {
      throw sameAsInput(name);
    }
    files.requireReplaceable(name);
    return files;
  }

  private static BadInputException sameAsOutput(String name) {
    return new BadInputException("--draw and --output both name " + name + "; change one");
  }

  private static BadInputException sameAsInput(String name) {
    return new BadInputException("--draw: " + name + " is the input; draw to another file");
  }

  /** Whether {@code --draw} could write a file of this name. */
  public static boolean isPictureName(String name) {
    return PictureFormat.find(name).isPresent();
  }

  private static boolean isSamePlace(Path one, Path other) {
    return RealPaths.of(one).equals(RealPaths.of(other));
  }

  private void requireReplaceable(String file) {
    Path path = access.resolve(file);
    if (access.log().files().stream().anyMatch(input -> isSamePlace(input, path))) {
      throw sameAsInput(file);
    }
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
      throw AtomicFile.unwritable(path, thrown);
    }
  }

  /** Draws the picture of a case, and gives the name of its file. */
  String write(long caseNumber, Picture picture, Finding finding, Store store) {
    int dot = name.lastIndexOf('.');
    String file =
        caseNumber == 1 ? name : name.substring(0, dot) + "-" + caseNumber + name.substring(dot);
    if (caseNumber > 1) {
      requireReplaceable(file);
    }
    access.outputs().requireNoClash();
    OutputException.wrap(() -> store.put(file, out -> format.write(picture, finding, out)));
    return file;
  }

  /** The store that writes each picture at once. */
  Store onDisk() {
    return (file, content) -> save(access, file, content);
  }

  /** Writes a picture, whole or not at all. */
  public static void save(FileAccess access, String file, Content content) throws IOException {
    try (AtomicFile whole = AtomicFile.create(access.resolve(file))) {
      content.writeTo(whole.stream());
      whole.commit();
    }
  }
}
