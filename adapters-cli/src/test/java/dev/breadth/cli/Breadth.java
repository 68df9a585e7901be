package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.cli.bootstrap.Wiring;
import dev.breadth.engine.Cancellation;
import dev.breadth.spi.input.Line;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the whole program in this JVM, as a user would from a folder. */
public final class Breadth {
  /** The checkout, which holds {@code examples/}. */
  public static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  private final Path folder;
  private final byte[] input;

  /** What a run printed, and its exit code. */
  public record Output(int exitCode, String out, String err) {}

  private Breadth(Path folder, byte[] input) {
    this.folder = folder;
    this.input = input;
  }

  public static Breadth in(Path folder) {
    return new Breadth(folder, new byte[0]);
  }

  public Breadth withInput(String text) {
    return new Breadth(folder, text.getBytes(UTF_8));
  }

  /** Writes a file in the folder. */
  public Breadth withFile(String name, String text) {
    try {
      Files.writeString(folder.resolve(name), text);
    } catch (IOException thrown) {
      throw new UncheckedIOException(thrown);
    }
    return this;
  }

  /** Runs a command line whose words hold no spaces. */
  public Output run(String line) {
    return run(new Line("test", 1, line).words());
  }

  public Output run(List<String> words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), folder);
    int exitCode = Wiring.run(words, terminal, new Cancellation(), ProgressLine.hidden());
    return new Output(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
