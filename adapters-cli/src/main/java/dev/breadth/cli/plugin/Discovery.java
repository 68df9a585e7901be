package dev.breadth.cli.plugin;

import static java.util.Objects.requireNonNull;

import dev.breadth.engine.Catalog;
import dev.breadth.engine.Rejection;
import dev.breadth.engine.Services;
import dev.breadth.file.input.FileErrors;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the services of this run. */
public final class Discovery {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

  private Discovery() {}

  /**
   * The services on the class path and in jars. Nothing is thrown for a faulty jar or place: see
   * {@link Services#rejections}.
   *
   * @param places jars, source files, or folders of those; the earlier one keeps a name that two
   *     claim
   */
  public static Catalog find(List<Path> places) {
    return find(BuiltIns.INSTANCE, places, TIME_LIMIT);
  }

  /** The same with other built-in services, and another limit on the time to make a jar's. */
  public static Catalog find(Services builtIns, List<Path> places, Duration timeLimit) {
    List<Path> jars = new ArrayList<>();
    List<Rejection> rejections = new ArrayList<>();
    for (Path place : places) {
      try {
        for (Path jar : jarsAt(place)) {
          if (!isAmong(jar, jars)) {
            jars.add(jar);
          }
        }
      } catch (IOException unreadable) {
        rejections.add(
            new Rejection(
                place.toString(),
                unreadable instanceof NoSuchFileException
                    ? "there is no such folder or file"
                    : FileErrors.cause(unreadable),
                "name a folder or file that can be read"));
      }
    }
    return new Catalog(
        jars.isEmpty() && rejections.isEmpty()
            ? builtIns
            : Plugins.load(builtIns, jars, rejections, timeLimit));
  }

  private static List<Path> jarsAt(Path place) throws IOException {
    if (Files.isRegularFile(place)) {
      return List.of(place);
    }
    List<Path> jars = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(place)) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
        // macOS leaves a ._NAME.jar beside each jar that it copies to another file system.
        if ((name.endsWith(".jar") || isSource(name))
            && !name.startsWith(".")
            && !Files.isDirectory(entry)) {
          jars.add(entry);
        }
      }
    } catch (DirectoryIteratorException brokenOff) {
      throw requireNonNull(brokenOff.getCause());
    }
    // A jar may lie beside the source that it was built from, and then keeps its names.
    return jars.stream()
        .sorted(
            Comparator.comparing((Path file) -> isSource(file.toString()))
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  /** Whether a plugin of this name is a source file. */
  public static boolean isSource(String fileName) {
    return fileName.toLowerCase(Locale.ROOT).endsWith(".java");
  }

  private static boolean isAmong(Path jar, List<Path> jars) throws IOException {
    for (Path known : jars) {
      // A broken link is kept, to be rejected by its own name.
      if (Files.exists(jar) && Files.exists(known) && Files.isSameFile(jar, known)) {
        return true;
      }
    }
    return false;
  }
}
