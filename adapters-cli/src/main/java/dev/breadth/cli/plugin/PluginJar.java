package dev.breadth.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.ApiVersion;
import dev.breadth.spi.Solver;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A jar that is whole, needs no newer API and lists a service, with its own class loader. None of
 * its code has run yet.
 *
 * <p>The lists are read here, not by {@link ServiceLoader}: that takes a cut-off jar for an empty
 * one, and does not say which class a {@link LinkageError} is about.
 *
 * @param providers the class names listed for each type of service
 */
record PluginJar(String name, ClassLoader loader, Map<Class<?>, List<String>> providers) {
  private static final String SERVICES = "META-INF/services/";

  static PluginJar open(Path file) throws PluginException {
    if (!Files.isRegularFile(file)) {
      throw new PluginException(
          "it is not a file, nor a link to one", "remove it, or put the jar there");
    }
    try (JarFile jar = new JarFile(file.toFile())) {
      requireKnownApi(jar.getManifest());
      Map<Class<?>, List<String>> providers = providersIn(jar);
      return new PluginJar(file.toString(), loaderOf(file.toString(), file), providers);
    } catch (ZipException | EOFException damaged) {
      throw new PluginException(
          "it is cut off, or is not a jar (" + damaged.getMessage() + ")",
          "download, copy or build it again");
    } catch (IOException | SecurityException unreadable) {
      throw new PluginException(
          "it cannot be read (" + unreadable.getMessage() + ")",
          "check its permissions, or build it again");
    }
  }

  static ClassLoader loaderOf(String name, Path jar) throws IOException {
    return new URLClassLoader(name, new URL[] {jar.toUri().toURL()}, new ApiLoader());
  }

  private static void requireKnownApi(@Nullable Manifest manifest) throws PluginException {
    String stated =
        manifest == null ? null : manifest.getMainAttributes().getValue(ApiVersion.ATTRIBUTE);
    if (stated == null) {
      return;
    }
    int needed = stated.strip().matches("\\d{1,9}") ? Integer.parseInt(stated.strip()) : 0;
    if (needed < ApiVersion.FIRST) {
      throw new PluginException(
          "its manifest gives " + BadInputException.quote(stated) + " as " + ApiVersion.ATTRIBUTE,
          "state a whole number from "
              + ApiVersion.FIRST
              + "; this Breadth has plugin API "
              + ApiVersion.CURRENT);
    }
    if (needed > ApiVersion.CURRENT) {
      throw new PluginException(
          "it needs plugin API " + needed + ", and this Breadth has " + ApiVersion.CURRENT,
          "upgrade Breadth, or " + PluginException.rebuild());
    }
  }

  private static Map<Class<?>, List<String>> providersIn(JarFile jar)
      throws IOException, PluginException {
    Map<Class<?>, List<String>> providers = new LinkedHashMap<>();
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().startsWith(SERVICES + "dev.breadth.spi.")) {
        Class<?> type = serviceType(entry.getName().substring(SERVICES.length()));
        List<String> names = classNames(jar, entry);
        if (!names.isEmpty()) {
          providers.put(type, names);
        }
      }
    }
    if (providers.isEmpty()) {
      throw new PluginException(
          "it lists no solver, format or other provider",
          "name the solver's class in "
              + SERVICES
              + Solver.class.getName()
              + " or, if this is a library, move it out of the folder");
    }
    return providers;
  }

  private static Class<?> serviceType(String name) throws PluginException {
    try {
      Class<?> type = Class.forName(name, false, Solver.class.getClassLoader());
      if (type == Solver.class || !Solver.class.isAssignableFrom(type)) {
        return type;
      }
      throw new PluginException(
          "it lists its solvers in " + SERVICES + name,
          "rename that file to " + Solver.class.getName());
    } catch (ClassNotFoundException | LinkageError unknown) {
      throw new PluginException(
          "it has a file " + SERVICES + name + ", but this plugin API has no such service",
          "check the file's name, or upgrade Breadth");
    }
  }

  private static List<String> classNames(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream bytes = jar.getInputStream(entry)) {
      return new String(bytes.readAllBytes(), UTF_8)
          .replace("\ufeff", "")
          .lines()
          .map(line -> line.split("#", 2)[0].strip())
          .filter(line -> !line.isEmpty())
          .distinct()
          .toList();
    }
  }

  List<String> providersOf(Class<?> type) {
    return providers.getOrDefault(type, List.of());
  }

  /** Runs the constructor of a listed class. */
  <T> T make(String className, Class<T> type) throws PluginException {
    Class<?> provider = load(className);
    if (!type.isAssignableFrom(provider)) {
      throw new PluginException(
          className + " does not implement " + type.getName(),
          "implement it, or correct " + SERVICES + type.getName());
    }
    try {
      return type.cast(provider.getConstructor().newInstance());
    } catch (NoSuchMethodException | IllegalAccessException | InstantiationException closed) {
      throw new PluginException(
          className + " cannot be constructed",
          "make it a public class, not abstract, with a public constructor that takes no arguments");
    } catch (Throwable thrown) {
      throw PluginException.of(thrown, "the constructor of " + className);
    }
  }

  private Class<?> load(String className) throws PluginException {
    try {
      return Class.forName(className, true, loader);
    } catch (ClassNotFoundException absent) {
      throw new PluginException(
          "it lists the class " + className + ", which is not in the jar",
          "correct the name in " + SERVICES + " (it includes the package), or add the class");
    } catch (Throwable thrown) {
      throw PluginException.of(thrown, "the class " + className);
    }
  }
}
