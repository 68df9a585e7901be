package dev.breadth.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The parent of each jar's class loader. It exposes the JDK, SLF4J and the types of the plugin API
 * that {@code api.txt} lists, and hides the rest, so a jar may bring its own version of any other
 * library.
 */
final class ApiLoader extends ClassLoader {
  private static final List<String> LIBRARIES = List.of("org.jspecify.", "org.slf4j.");

  /** The rest of the list is the solvers' own API, for programs that embed them. */
  private static final List<String> PLUGIN_API = List.of("dev.breadth.spi.", "dev.breadth.domain.");

  private static final Set<String> TYPES = listedTypes();

  static {
    registerAsParallelCapable();
  }

  ApiLoader() {
    super("breadth-api", ClassLoader.getPlatformClassLoader());
  }

  static boolean isLent(String className) {
    return TYPES.contains(className) || LIBRARIES.stream().anyMatch(className::startsWith);
  }

  /** A type's line begins with its name, and its members follow on indented lines. */
  private static Set<String> listedTypes() {
    try (InputStream list =
        requireNonNull(ApiLoader.class.getResourceAsStream("/dev/breadth/api.txt"))) {
      Set<String> types = new HashSet<>();
      for (String line : new String(list.readAllBytes(), UTF_8).split("\n", -1)) {
        for (String root : PLUGIN_API) {
          if (line.startsWith(root)) {
            types.add(line.substring(0, line.indexOf(' ')));
          }
        }
      }
      return types;
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!isLent(name)) {
      throw new ClassNotFoundException(name);
    }
    return ApiLoader.class.getClassLoader().loadClass(name);
  }
}
