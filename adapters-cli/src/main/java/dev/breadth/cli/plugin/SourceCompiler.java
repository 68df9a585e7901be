package dev.breadth.cli.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/**
 * Compiles one source file with the JDK's compiler. The file sees the classes that it will see when
 * it runs, and no other file: nothing beside it or in the working folder is read or run.
 */
final class SourceCompiler {
  private SourceCompiler() {}

  /** The class files, by their paths in a jar. */
  static SortedMap<String, byte[]> compile(String fileName, String text)
      throws PluginException, IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new PluginException(
          "the Java in " + System.getProperty("java.home") + " has no compiler",
          "set JAVA_HOME to a full JDK, or build a jar from the file");
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager disk =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      disk.setLocationFromPaths(StandardLocation.CLASS_PATH, ownClassPath());
      disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      ApiFiles files = new ApiFiles(disk);
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              Writer.nullWriter(),
              files,
              diagnostics,
              List.of("-proc:none", "-g"),
              null,
              List.of(new Source(fileName, text)));
      if (!task.call()) {
        throw errorsIn(fileName, diagnostics);
      }
      return files.written;
    } catch (RuntimeException crash) {
      throw PluginException.of(crash, "the compiler");
    }
  }

  /** Where the API and the libraries that a plugin may use lie. */
  private static List<Path> ownClassPath() {
    return Stream.of(Solver.class, Rules.class, Logger.class, Nullable.class)
        .map(type ->
            Path.of(
                URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString())))
        .distinct()
        .toList();
  }

  private static PluginException errorsIn(
      String fileName, DiagnosticCollector<JavaFileObject> diagnostics) {
    List<String> errors =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .map(error ->
                fileName
                    + ":"
                    + Math.max(1, error.getLineNumber())
                    + ": "
                    + onOneLine(error.getMessage(Locale.ROOT)))
            .toList();
    return PluginException.ofCompiler(errors);
  }

  private static String onOneLine(String message) {
    return message.lines().map(line -> line.strip().replaceAll("\\s+", " ")).collect(joining(", "));
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String text;

    /** Stack traces take the file's name from the path of this URI. */
    Source(String fileName, String text) {
      super(Path.of(fileName).toUri(), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
      return text;
    }

    /** As for {@code java FILE}, a public class need not be named after its file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  /** Hides what the plugin's class loader will hide, and keeps the class files in memory. */
  private static final class ApiFiles extends ForwardingJavaFileManager<JavaFileManager> {
    final SortedMap<String, byte[]> written = new TreeMap<>();

    ApiFiles(JavaFileManager disk) {
      super(disk);
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location place, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurses)
        throws IOException {
      List<JavaFileObject> shown = new ArrayList<>();
      for (JavaFileObject file : super.list(place, packageName, kinds, recurses)) {
        if (place != StandardLocation.CLASS_PATH
            || ApiLoader.isLent(inferBinaryName(place, file))) {
          shown.add(file);
        }
      }
      return shown;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location place, String className, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(URI.create("memory:///Plugin.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              written.put(className.replace('.', '/') + kind.extension, toByteArray());
            }
          };
        }
      };
    }
  }
}
