package dev.breadth.cli.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breadth.cli.ProgressLine;
import dev.breadth.cli.Terminal;
import dev.breadth.engine.Cancellation;
import dev.breadth.spi.input.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs typical commands and drops their output. The launcher has the JVM record this run, for the
 * ahead-of-time cache that makes later runs quick.
 */
public final class TrainingRun {
  private TrainingRun() {}

  /** The arguments are a scratch folder, and a solver or {@code all}. */
  public static void main(String[] arguments) throws IOException {
    Main.configureLibraries(List.of());
    runScript(Path.of(arguments[0]), arguments[1]);
    Main.main(new String[] {"line", "--from", "1", "--to", "2"});
  }

  /** Gives the lines that failed. */
  static List<String> runScript(Path folder, String solver) throws IOException {
    List<String> failed = new ArrayList<>();
    try (InputStream script =
        requireNonNull(TrainingRun.class.getResourceAsStream("training.txt"))) {
      for (String line : new String(script.readAllBytes(), UTF_8).lines().toList()) {
        boolean isWanted =
            !line.startsWith("#") && (solver.equals("all") || line.contains("|" + solver));
        if (isWanted && run(line, folder) != 0) {
          failed.add(line);
        }
      }
    }
    return failed;
  }

  private static int run(String line, Path folder) throws IOException {
    int bar = line.indexOf('|');
    byte[] input = line.substring(0, bar).translateEscapes().getBytes(UTF_8);
    Files.write(folder.resolve("input"), input);
    InputStream in = new ByteArrayInputStream(input);
    OutputStream nowhere = OutputStream.nullOutputStream();
    Terminal terminal = new Terminal(in, nowhere, new PrintStream(nowhere, false, UTF_8), folder);
    List<String> words = new Line("", 0, line.substring(bar + 1)).words();
    for (String word : words) {
      TrainingInputs.writeIfNamed(folder, word);
    }
    return Wiring.run(words, terminal, new Cancellation(), ProgressLine.hidden());
  }
}
