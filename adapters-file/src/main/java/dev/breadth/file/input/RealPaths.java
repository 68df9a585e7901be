package dev.breadth.file.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Canonical paths: every name of a file gives the same one, even before the file exists. */
public final class RealPaths {
  private RealPaths() {}

  /** The file that reading or writing this name would reach. */
  public static Path of(Path file) {
    try {
      if (Files.exists(file)) {
        return file.toRealPath();
      }
      return inRealFolder(
          Files.isSymbolicLink(file) ? file.resolveSibling(Files.readSymbolicLink(file)) : file);
    } catch (IOException unreachable) {
      return file;
    }
  }

  /** The same, where a link counts as a file of its own. */
  static Path inRealFolder(Path file) {
    try {
      return file.toAbsolutePath()
          .resolveSibling(".")
          .toRealPath()
          .resolve(String.valueOf(file.getFileName()));
    } catch (IOException missing) {
      return file; // Whoever opens it will say what is wrong.
    }
  }
}
