package dev.breadth.file.batch;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.input.RealPaths;
import dev.breadth.file.picture.PictureFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Keeps one line's picture from being another line's picture or input. Lines are entered in their
 * order, so it is the later one that is refused, whichever ran first.
 */
final class PictureConflicts {
  private static final int MOST_PLAIN_FILES = 4096;

  private record Drawn(long line, String name) {}

  private final Map<Path, Drawn> drawn = new HashMap<>();
  private final Map<Path, Long> firstReaders = new HashMap<>();

  /** Recent inputs that are neither pictures nor links, so that each line need not ask again. */
  private final Set<Path> plainFiles = new HashSet<>();

  private final boolean isInteractive;

  /**
   * A program that feeds lines through a pipe may use a name again, once it has taken the picture
   * away.
   */
  PictureConflicts(boolean isInteractive) {
    this.isInteractive = isInteractive;
  }

  synchronized void addInput(long line, Path file) {
    if (plainFiles.contains(file)) {
      return;
    }
    if (PictureFiles.isPictureName(file.toString()) || Files.isSymbolicLink(file)) {
      firstReaders.merge(RealPaths.of(file), line, Math::min);
    } else if (plainFiles.add(file) && plainFiles.size() > MOST_PLAIN_FILES) {
      plainFiles.clear();
    }
  }

  synchronized void addPicture(long line, String name, Path file) {
    drawn.put(RealPaths.of(file), new Drawn(line, name));
  }

  /** Throws {@link BadInputException} if a line has drawn this file. */
  synchronized void requireReadable(Path file) {
    requireUndrawn(
        file,
        "%s is the picture of line %s, so no later line can read it; draw that to another file");
  }

  /** Throws {@link BadInputException} if a line has drawn or read this file. */
  synchronized void requireDrawable(String name, Path file) {
    requireUndrawn(file, "--draw: %s is the picture of line %s; draw to another file");
    Long reader = firstReaders.get(RealPaths.of(file));
    if (reader != null) {
      throw new BadInputException(
          "--draw: " + name + " is an input of line " + reader + "; draw to another file");
    }
  }

  private void requireUndrawn(Path file, String refusal) {
    Drawn picture = drawn.isEmpty() ? null : drawn.get(RealPaths.of(file));
    if (picture != null && (!isInteractive || Files.exists(file))) {
      throw new BadInputException(refusal.formatted(picture.name(), picture.line()));
    }
  }
}
