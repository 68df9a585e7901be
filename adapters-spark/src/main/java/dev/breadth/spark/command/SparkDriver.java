package dev.breadth.spark.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Command;
import dev.breadth.engine.DriverProtocol;
import dev.breadth.engine.Progress;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.engine.Runner;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.output.Destination;
import dev.breadth.file.output.NotingSink;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.output.SafeText;
import dev.breadth.spark.input.GraphCommands;
import dev.breadth.spi.option.Options;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * The main class that {@code spark-submit} runs. Its arguments are the words after {@code breadth}.
 */
public final class SparkDriver {
  private SparkDriver() {}

  public static void main(String[] arguments) {
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setOut(err); // What Spark prints must not land among the answers.
    Consumer<String> tell =
        message -> err.println(DriverProtocol.MESSAGE + SafeText.visible(message));
    Status status;
    try (Cluster cluster = new Cluster()) {
      status =
          run(
              List.of(arguments),
              cluster::connect,
              new FileAccess(Path.of(""), System.in, tell),
              new FileOutputStream(FileDescriptor.out),
              tell);
    } catch (OutputException unwritable) {
      tell.accept(unwritable.getMessage());
      status = Status.LIMIT;
    }
    System.exit(DriverProtocol.exitCode(status));
  }

  /** {@code files} are those beside the driver: lists of vertices, and any output but a folder. */
  static Status run(
      List<String> words,
      Supplier<JavaSparkContext> spark,
      FileAccess files,
      OutputStream out,
      Consumer<String> tell) {
    Command typed = GraphCommands.parse(words);
    Options options = typed.options();
    OutputFormat onScreen = OutputFormat.TEXT;
    try {
      onScreen =
          OutputOptions.format(options) == OutputFormat.JSON
              ? OutputFormat.JSON
              : OutputFormat.TEXT;
      requireNoDescriptor(words);
      Optional<DepthFolder> folder = DepthFolder.of(typed);
      Options shown =
          folder.isEmpty()
              ? options
              : Options.NONE.with(
                  OutputOptions.FORMAT, List.of(onScreen.name().toLowerCase(Locale.ROOT)));
      Command command =
          new Command(
              new SparkSolver(typed.solver(), spark, words, folder, files),
              typed.question(),
              typed.file(),
              options);
      try (Destination destination = new Destination(shown, files, out, tell)) {
        ResultSink sink = new NotingSink(destination, files.log());
        Runner.Ending ending =
            new Runner(new Cancellation(), new Progress())
                .run(
                    command,
                    new FileInputs(GraphCommands.CATALOG, files),
                    folder.isEmpty() ? sink : unlessSolved(sink));
        files.outputs().requireNoClash();
        destination.commit(ending.isIncomplete());
        return ending.worst();
      }
    } catch (OutputException unwritable) {
      throw unwritable;
    } catch (Exception | Error thrown) { // Spark throws its checked exception without declaring it.
      Result result = Result.of(SparkFailures.of(thrown));
      onScreen.write(result, out, tell);
      return result.answer().status();
    }
  }

  /**
   * A shell turns {@code <(command)} into a name such as {@code /dev/fd/63}. The driver inherits
   * only the first three descriptors, so here that would read or overwrite one of Spark's jars.
   */
  private static void requireNoDescriptor(List<String> words) {
    for (String word : words) {
      if (word.matches("(-.*)?/(dev|proc/self)/fd/([3-9]|\\d\\d+)")) {
        throw new BadInputException(
            BadInputException.quote(word)
                + " is open only in this shell, and Spark runs as another process; name a file");
      }
    }
  }

  /** Once the folder is written, there is nothing left to say. */
  private static ResultSink unlessSolved(ResultSink sink) {
    return result -> {
      if (result.answer().status() != Status.SOLVED) {
        sink.accept(result);
      }
    };
  }
}
