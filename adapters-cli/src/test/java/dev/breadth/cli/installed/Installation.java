package dev.breadth.cli.installed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.Breadth;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The distribution, unpacked once into a folder with a space in its name, and a shell that finds
 * it.
 */
final class Installation {
  private static final Path TARGET = Path.of("target").toAbsolutePath();
  private static final Path HOME = unpack();

  private Installation() {}

  private static Path unpack() {
    try {
      Path folder = Files.createTempDirectory(TARGET, "installed here");
      Path archive = TARGET.resolve("breadth-" + System.getProperty("breadth.version") + ".tar.gz");
      Process tar =
          new ProcessBuilder("tar", "xzf", archive.toString(), "-C", folder.toString())
              .inheritIO()
              .start();
      assertThat(tar.waitFor()).isZero();
      try (Stream<Path> top = Files.list(folder)) {
        List<Path> folders = top.toList();
        assertThat(folders).hasSize(1);
        return folders.getFirst();
      }
    } catch (IOException | InterruptedException thrown) {
      throw new IllegalStateException(thrown);
    }
  }

  static Path home() {
    return HOME;
  }

  /** A shell command in {@code folder}, with {@code breadth} on the path and this test's JDK. */
  static ProcessBuilder shell(Path folder, String command) {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
    Map<String, String> environment = shell.environment();
    environment.put("PATH", HOME.resolve("bin") + File.pathSeparator + environment.get("PATH"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("XDG_CACHE_HOME", TARGET.resolve("cache").toString());
    environment.keySet().removeAll(List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "BREADTH_PLUGINS"));
    return shell;
  }

  static Breadth.Output run(Path folder, String command) {
    try {
      Path err = Files.createTempFile(TARGET, "err", ".txt");
      Process process = shell(folder, command).redirectError(err.toFile()).start();
      process.getOutputStream().close();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      Breadth.Output output = new Breadth.Output(process.waitFor(), out, Files.readString(err));
      Files.delete(err);
      return output;
    } catch (IOException | InterruptedException thrown) {
      throw new IllegalStateException(thrown);
    }
  }
}
