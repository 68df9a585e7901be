package dev.breadth.cli;

import dev.breadth.domain.failure.BadInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Where jars are looked for. A jar is code, so the working folder counts only if it is named. */
final class PluginPlaces {
  private static final String VARIABLE = "BREADTH_PLUGINS";

  private PluginPlaces() {}

  /**
   * The folders and jars of {@code --plugins}, then those of {@code BREADTH_PLUGINS}, then the
   * installation's {@code plugins/}.
   *
   * @throws BadInputException if {@code --plugins} names something that is not there
   */
  static List<Path> of(List<String> words, Path folder) {
    return of(
        words,
        folder,
        Objects.requireNonNullElse(System.getenv(VARIABLE), ""),
        System.getProperty("breadth.home", ""));
  }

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
      throw new BadInputException(option + " needs a value: a folder of jars, or one jar");
    }
    Path place = resolve(option, name, folder);
    if (!Files.exists(place)) {
      throw new BadInputException(
          option + " '" + name + "': there is no such folder or jar; check the name");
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
