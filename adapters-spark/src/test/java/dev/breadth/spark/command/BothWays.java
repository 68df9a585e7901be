package dev.breadth.spark.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.answer.Status;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Command;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Runner;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.output.Destination;
import dev.breadth.file.output.NotingSink;
import dev.breadth.spark.LocalSpark;
import dev.breadth.spark.input.GraphCommands;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a command on one machine and on Spark, in this JVM. */
record BothWays(Path folder) {
  /** The path of the folder is left out. */
  record Output(Status status, String text) {}

  BothWays withFile(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  /** Words are parted by spaces, and {@code @} stands for the folder. */
  private List<String> words(String line) {
    return Stream.of(("graph " + line).split(" +", -1))
        .map(word -> word.replace("@", folder + "/"))
        .toList();
  }

  private FileAccess files() {
    return new FileAccess(folder, InputStream.nullInputStream(), _ -> {});
  }

  private Output output(Status status, ByteArrayOutputStream out) {
    return new Output(status, out.toString(UTF_8).replace(folder + "/", ""));
  }

  Output onSpark(String line) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    return output(
        SparkDriver.run(
            words(line),
            () -> LocalSpark.CONTEXT,
            files(),
            out,
            message -> out.writeBytes(message.getBytes(UTF_8))),
        out);
  }

  Output onOneMachine(String line) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Command command = GraphCommands.parse(words(line));
    FileAccess files = files();
    try (Destination destination =
        new Destination(
            command.options(), files, out, message -> out.writeBytes(message.getBytes(UTF_8)))) {
      Runner.Ending ending =
          new Runner(new Cancellation(), new Progress())
              .run(
                  command,
                  new FileInputs(GraphCommands.CATALOG, files),
                  new NotingSink(destination, files.log()));
      destination.commit(ending.isIncomplete());
      return output(ending.worst(), out);
    }
  }

  /** Checks that both give the same JSON, and gives it. */
  Output same(String line) {
    Output expected = onOneMachine(line + " --json");
    assertThat(onSpark(line + " --json")).as(line).isEqualTo(expected);
    return expected;
  }

  void bothAnswer(String line) {
    assertThat(same(line).status()).as(line).isIn(Status.SOLVED, Status.NO_ROUTE);
  }

  void bothRefuse(String line, String cause) {
    assertThat(same(line).text()).contains("bad-input", cause);
  }
}
