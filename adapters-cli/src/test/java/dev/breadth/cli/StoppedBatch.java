package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.bootstrap.Wiring;
import dev.breadth.engine.Cancellation;
import dev.breadth.spi.input.Line;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Leaves what a kill would of the batch {@code jobs.txt} with the output {@code out.json}. */
final class StoppedBatch {
  /** The batch must end with this line, which is endless until the batch has been stopped. */
  static final String LAST_LINE = "line last.txt --moves=+2,-2 --timeout 1h";

  private StoppedBatch() {}

  /** Interrupts the batch at its last line, and then keeps only its first {@code results}. */
  static void leave(Path folder, int results, String options) throws IOException {
    Path partial = folder.resolve("out.json.partial");
    String lastButOne = "{\"line\":" + (Files.readAllLines(folder.resolve("jobs.txt")).size() - 1);
    Files.writeString(folder.resolve("last.txt"), "1 4\n");
    Files.writeString(partial, "");
    List<String> words = new Line("test", 1, "batch jobs.txt -o out.json " + options).words();
    OutputStream nowhere = OutputStream.nullOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), nowhere, new PrintStream(nowhere, true, UTF_8), folder);
    Cancellation cancellation = new Cancellation();

    CompletableFuture<Integer> run =
        CompletableFuture.supplyAsync(
            () -> Wiring.run(words, terminal, cancellation, ProgressLine.hidden()));
    while (!run.isDone() && !Files.readString(partial).contains(lastButOne)) {
      LockSupport.parkNanos(1_000_000);
    }
    cancellation.request();
    assertThat(run.join()).isEqualTo(3);

    Files.writeString(
        partial,
        Files.readAllLines(partial).stream()
            .limit(results)
            .map(line -> line + "\n")
            .collect(joining()));
    Files.writeString(folder.resolve("last.txt"), "1 3\n");
  }
}
