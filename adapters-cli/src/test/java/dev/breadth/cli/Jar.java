package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.ApiVersion;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.judge.JudgeProblem;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Builds real jars from the sources in {@code src/test/resources/jars}, which are compiled once.
 */
final class Jar {
  private static final Map<String, byte[]> CLASSES = compile();

  private final Map<String, byte[]> entries = new TreeMap<>(CLASSES);

  private Jar() {}

  /** All the classes, none of them listed as a service. */
  static Jar unlisted() {
    return new Jar();
  }

  static Jar ofSolvers(String... names) {
    return unlisted().listing(Solver.class.getName(), "Solvers", names);
  }

  static Jar ofFormats(String... names) {
    return unlisted().listing(InputFormat.class.getName(), "Formats", names);
  }

  static Jar ofProblems(String... names) {
    return unlisted().listing(JudgeProblem.class.getName(), "Problems", names);
  }

  Jar listing(String service, String outer, String... names) {
    return with(
        "META-INF/services/" + service,
        Stream.of(names).map(name -> "fixture." + outer + "$" + name + "\n").collect(joining()));
  }

  Jar needingApi(Object version) {
    return with(
        "META-INF/MANIFEST.MF",
        "Manifest-Version: 1.0\n" + ApiVersion.ATTRIBUTE + ": " + version + "\n");
  }

  Jar with(String entry, String text) {
    entries.put(entry, text.getBytes(UTF_8));
    return this;
  }

  Jar without(String solverClass) {
    entries.remove(entryOf(solverClass));
    return this;
  }

  Jar compiledForJava(int release, String solverClass) {
    byte[] bytes = entries.get(entryOf(solverClass)).clone();
    bytes[7] = (byte) (release + 44);
    entries.put(entryOf(solverClass), bytes);
    return this;
  }

  static String entryOf(String solverClass) {
    return "fixture/Solvers$" + solverClass + ".class";
  }

  Path writeTo(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        jar.putNextEntry(new JarEntry(entry.getKey()));
        jar.write(entry.getValue());
      }
    }
    return file;
  }

  private static Map<String, byte[]> compile() {
    try {
      Path out = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "jars");
      String api = location(Solver.class) + File.pathSeparator + location(Rules.class);
      String sources = "src/test/resources/jars/";
      int exitCode =
          ToolProvider.getSystemJavaCompiler()
              .run(
                  null,
                  null,
                  null,
                  "-proc:none",
                  "-cp",
                  api,
                  "-d",
                  out.toString(),
                  sources + "Solvers.java",
                  sources + "Formats.java",
                  sources + "Problems.java");
      assertThat(exitCode).isZero();
      Map<String, byte[]> classes = new HashMap<>();
      try (Stream<Path> files = Files.list(out.resolve("fixture"))) {
        for (Path file : files.toList()) {
          classes.put("fixture/" + file.getFileName(), Files.readAllBytes(file));
        }
      }
      return classes;
    } catch (IOException | URISyntaxException thrown) {
      throw new AssertionError(thrown);
    }
  }

  private static Path location(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
