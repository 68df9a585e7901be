package dev.breadth.cli.plugin;

import dev.breadth.file.input.FileErrors;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.judge.JudgeProblem;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A plugin that is one {@code .java} file. Each public class in it that implements a service is a
 * provider.
 */
final class SourceFile {
  private static final List<Class<?>> SERVICES =
      List.of(Solver.class, InputFormat.class, JudgeProblem.class);
  private static final String CLASS_FILE = ".class";

  private SourceFile() {}

  static PluginJar open(Path source, SourceCache cache) throws PluginException {
    String name = source.toString();
    try {
      Path jar = cache.jarOf(source);
      ClassLoader loader = PluginJar.loaderOf(name, jar);
      return new PluginJar(name, loader, providers(classesIn(jar, loader)));
    } catch (IOException unreadable) {
      throw new PluginException(
          "it cannot be read or compiled (" + FileErrors.cause(unreadable) + ")", "check the file");
    } catch (ClassNotFoundException | LinkageError | SecurityException unfit) {
      throw PluginException.of(unfit, "a class in it");
    }
  }

  /** None of their code runs yet. */
  private static List<Class<?>> classesIn(Path jar, ClassLoader loader)
      throws IOException, ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    try (ZipFile entries = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(entries.entries())) {
        String path = entry.getName();
        classes.add(
            Class.forName(
                path.substring(0, path.length() - CLASS_FILE.length()).replace('/', '.'),
                false,
                loader));
      }
    }
    return classes;
  }

  private static Map<Class<?>, List<String>> providers(List<Class<?>> classes)
      throws PluginException {
    Map<Class<?>, List<String>> providers = new LinkedHashMap<>();
    for (Class<?> service : SERVICES) {
      List<String> names = new ArrayList<>();
      for (Class<?> type : classes) {
        int modifiers = type.getModifiers();
        if (service.isAssignableFrom(type)
            && Modifier.isPublic(modifiers)
            && !Modifier.isAbstract(modifiers)) {
          names.add(type.getName());
        }
      }
      if (!names.isEmpty()) {
        providers.put(service, names);
      }
    }
    if (providers.isEmpty()) {
      throw new PluginException(
          "it has no public class that implements RulesSolver, Solver, InputFormat or JudgeProblem",
          "make the class public or, if this is no plugin, move it out of the folder");
    }
    return providers;
  }
}
