package dev.breadth.cli;

import dev.breadth.cli.plugin.Discovery;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Rejection;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the plugin jars of a command line. A jar is code, so the working folder is searched only if
 * it is named.
 */
public final class PluginPlaces {
  private static final String VARIABLE = "BREADTH_PLUGINS";

  private PluginPlaces() {}

  /** No jar is opened, and no mistake in {@code --plugins} is thrown, until the catalog is used. */
  public static Catalog catalog(List<String> words, Terminal terminal) {
    return Catalog.deferred(() -> find(words, terminal));
  }

  private static Catalog find(List<String> words, Terminal terminal) {
    String variable = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
    String home = System.getProperty("breadth.home", "");
    Catalog catalog = Discovery.find(of(words, terminal.folder(), variable, home));
    // A missing format, or the other of two solvers, could change an answer.
    if (!words.contains(SolversCommand.NAME)) {
      tellOfRejections(catalog.services().rejections(), terminal);
    }
    return catalog;
  }

  /** Whoever has a source file is likely to be editing it, and wants its errors at once. */
  private static void tellOfRejections(List<Rejection> rejections, Terminal terminal) {
    Set<String> jars = new LinkedHashSet<>();
    for (Rejection rejection : rejections) {
      if (Discovery.isSource(rejection.jar())) {
        terminal.tell("rejected " + rejection.message());
      } else {
        jars.add(rejection.jar());
      }
    }
    if (!jars.isEmpty()) {
      terminal.tell(
          "rejected all or part of " + String.join(", ", jars) + "; breadth solvers says why");
    }
  }

  /**
   * The folders and jars of {@code --plugins}, then those of {@code BREADTH_PLUGINS}, then the
   * installation's {@code plugins/}.
   *
   * @throws BadInputException if {@code --plugins} names something that is not there
   */
  static List<Path> of(List<String> words, Path folder, String variable, String home) {
    List<Path> places = new ArrayList<>();
    for (String name : GlobalOptions.peek(GlobalOptions.PLUGINS, words)) {
      places.add(existing(name, folder));
    }
    for (String name : variable.split(File.pathSeparator, -1)) {
      // An empty entry, as "$UNSET:x" leaves, would be the working folder.
      if (!name.isBlank()) {
        places.add(resolve(VARIABLE, name, folder));
      }
    }
    if (!home.isBlank() && Files.exists(Path.of(home, "plugins"))) {
      places.add(Path.of(home, "plugins"));
    }
    return places;
  }

  private static Path existing(String name, Path folder) {
    String option = GlobalOptions.PLUGINS.name();
    if (name.isBlank()) {
      throw new BadInputException(
          option + " needs a value: a jar, a .java file, or a folder of those");
    }
    Path place = resolve(option, name, folder);
    if (!Files.exists(place)) {
      throw new BadInputException(
          option
              + " '"
              + name
              + "': there is no such "
              + (Discovery.isSource(name) ? "file" : "folder or jar")
              + "; check the name");
    }
    return place;
  }

  private static Path resolve(String source, String name, Path folder) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException invalid) {
      throw new BadInputException(
          source + " " + BadInputException.quote(name) + ": " + invalid.getReason(), invalid);
    }
  }
}
