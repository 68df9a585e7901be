package dev.breadth.file.plugin;

import java.util.List;

/**
 * The parent of each jar's class loader. It lends the JDK, the plugin API and SLF4J, and hides the
 * rest of the program, so a jar may bring its own version of any other library.
 */
final class ApiLoader extends ClassLoader {
  private static final List<String> LENT =
      List.of("dev.breadth.spi.", "dev.breadth.domain.", "org.jspecify.", "org.slf4j.");

  static {
    registerAsParallelCapable();
  }

  ApiLoader() {
    super("breadth-api", ClassLoader.getPlatformClassLoader());
  }

  static boolean isLent(String className) {
    return LENT.stream().anyMatch(className::startsWith);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!isLent(name)) {
      throw new ClassNotFoundException(name);
    }
    return ApiLoader.class.getClassLoader().loadClass(name);
  }
}
