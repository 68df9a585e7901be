package dev.breadth.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.engine.DriverProtocol;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs the driver through the {@code spark-submit} of {@code SPARK_HOME}. The driver has this
 * process's standard input and output.
 *
 * @param folder the working folder
 */
public record SparkSubmit(String master, Path jar, Path folder) {
  private static final String MAIN_CLASS = "dev.breadth.spark.command.SparkDriver";

  private static final Pattern OLD_CORE_JAR =
      Pattern.compile("spark-core_[\\d.]+-((?:[1-3]|4\\.[01])\\..*)\\.jar");

  /** Spark repeats this warning, and waits for ever. */
  private static final String SIGN_OF_NO_EXECUTOR = "Initial job has not accepted any resources";

  /** The exit code of a {@code spark-submit} that does not get as far as the driver. */
  private static final int REFUSED = 1;

  /** {@code err} takes the driver's messages, and Spark's log too if {@code showsLog}. */
  public Status run(List<String> words, boolean showsLog, Consumer<String> err) {
    Process driver = start(words);
    Runtime.getRuntime().addShutdownHook(new Thread(driver::destroy));
    try (BufferedReader log = driver.errorReader(UTF_8)) {
      String complaint = relay(log, showsLog, err);
      int exitCode = driver.waitFor();
      return DriverProtocol.status(exitCode).orElseThrow(() -> failure(exitCode, complaint));
    } catch (IOException | InterruptedException broken) {
      driver.destroy();
      throw new LimitException("Spark's driver was stopped");
    }
  }

  private Process start(List<String> words) {
    List<String> command =
        new ArrayList<>(
            List.of(
                script().toString(),
                "--master",
                master,
                "--deploy-mode",
                "client",
                "--name",
                "breadth",
                "--class",
                MAIN_CLASS,
                jar.toAbsolutePath().normalize().toUri().toString()));
    command.addAll(words);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toAbsolutePath().toFile())
            .inheritIO()
            .redirectError(ProcessBuilder.Redirect.PIPE);
    if (DriverProtocol.isOnThisMachine(master)) {
      builder.environment().putIfAbsent("SPARK_LOCAL_IP", "127.0.0.1");
    }
    try {
      return builder.start();
    } catch (IOException thrown) {
      throw new BadInputException("Spark cannot be started: " + thrown.getMessage(), thrown);
    }
  }

  private static Path script() {
    String home = System.getenv().getOrDefault("SPARK_HOME", "");
    if (home.isBlank()) {
      throw new BadInputException(
          "--spark needs Apache Spark 4.2 or later; install it, as with pip install pyspark, and set SPARK_HOME to its folder");
    }
    Path script = Path.of(home, "bin", "spark-submit").toAbsolutePath();
    if (!Files.isRegularFile(script)) {
      throw new BadInputException(
          "SPARK_HOME is "
              + home
              + ", which has no bin/spark-submit; set it to the folder of Apache Spark 4.2 or later");
    }
    requireNewRelease(Path.of(home));
    return script;
  }

  /** An earlier Spark would fail on Java 25 with a message that does not name the cause. */
  private static void requireNewRelease(Path home) {
    for (String name : requireNonNullElse(home.resolve("jars").toFile().list(), new String[0])) {
      Matcher old = OLD_CORE_JAR.matcher(name);
      if (old.matches()) {
        throw new BadInputException(
            "SPARK_HOME has Spark "
                + old.group(1)
                + ", which does not run on Java 25; install Spark 4.2 or later");
      }
    }
  }

  /**
   * Gives the line that best explains a failure: the first that names an error, or else the last.
   */
  private static String relay(BufferedReader log, boolean showsLog, Consumer<String> err)
      throws IOException {
    String complaint = "";
    boolean hasError = false;
    boolean isWaiting = false;
    for (String line = log.readLine(); line != null; line = log.readLine()) {
      if (showsLog || line.startsWith(DriverProtocol.MESSAGE)) {
        err.accept(line);
      } else if (!isWaiting && line.contains(SIGN_OF_NO_EXECUTOR)) {
        isWaiting = true;
        err.accept(
            DriverProtocol.MESSAGE
                + "waiting for an executor; check that the cluster has a worker with free cores and memory");
      }
      if (!hasError && !line.isBlank()) {
        complaint = line.strip();
        hasError = line.contains("Exception") || line.contains("Error");
      }
    }
    return complaint;
  }

  private BreadthException failure(int exitCode, String complaint) {
    String said = complaint.replaceFirst("^Exception in thread \"main\" [\\w.]+: ", "");
    return exitCode == REFUSED
        ? new BadInputException(
            "Spark cannot start on %s: %s; -v shows its log"
                .formatted(BadInputException.quote(master), said))
        : new LimitException(
            "Spark's driver ended with the exit code %s: %s; -v shows its log"
                .formatted(exitCode, said));
  }
}
