package dev.breadth.cli.process;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.judge.Execution;
import dev.breadth.engine.judge.Program;
import dev.breadth.file.input.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Runs a command directly, with no shell, and leaves none of its processes behind. */
public final class ProcessProgram implements Program {
  private static final long POLL_MILLIS = 20;
  private static final int KEPT_ERROR_BYTES = 2_000;
  private static final int INTERRUPTED = 130;
  private static final int TERMINATED = 143;
  private static final long SIGNAL_GRACE_NANOS = 200_000_000;

  private final List<String> command;
  private final Path folder;

  /** The command runs in {@code folder}. */
  public ProcessProgram(List<String> command, Path folder) {
    this.command = List.copyOf(command);
    this.folder = folder.toAbsolutePath();
  }

  /**
   * The input comes from a file, as on a judge: a program that never reads holds nothing up, and
   * one that asks for the size of its input gets it.
   */
  @Override
  public Execution run(String input, Duration timeout, BooleanSupplier isUnwanted) {
    try {
      Path file = Files.createTempFile("breadth-stress-", ".in");
      try {
        Files.writeString(file, input);
        return run(file, timeout, isUnwanted);
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException thrown) {
      throw new BadInputException(
          "cannot keep the program's input in the temporary folder: "
              + FileErrors.cause(thrown)
              + "; choose another with JAVA_OPTS=-Djava.io.tmpdir=DIR",
          thrown);
    }
  }

  private Execution run(Path input, Duration timeout, BooleanSupplier isUnwanted) {
    ProcessTree tree = start(input);
    Process process = tree.head();
    StreamCapture output;
    StreamCapture errors;
    Execution.Ending ending;
    try (tree) {
      output = new StreamCapture(process.getInputStream(), Execution.MOST_OUTPUT_BYTES, 0);
      errors = new StreamCapture(process.getErrorStream(), KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
      ending = await(process, timeout, output, isUnwanted);
    }
    if (ending == Execution.Ending.UNWANTED) {
      return new Execution(ending, 0, "", "");
    }
    String printed = output.finish();
    if (output.hasOverflowed()) {
      ending = Execution.Ending.PRINTED_TOO_MUCH;
    }
    return new Execution(
        ending,
        ending == Execution.Ending.EXITED ? process.exitValue() : 0,
        printed,
        errors.finish());
  }

  private ProcessTree start(Path input) {
    try {
      return ProcessTree.start(
          new ProcessBuilder(command).directory(folder.toFile()).redirectInput(input.toFile()));
    } catch (IOException thrown) {
      String cause =
          String.valueOf(Objects.requireNonNullElse(thrown.getCause(), thrown).getMessage());
      throw new BadInputException(
          "cannot start "
              + BadInputException.quote(command.getFirst())
              + ": "
              + cause.replaceFirst("^error=\\d+, ", "")
              + "; "
              + remedy(),
          thrown);
    }
  }

  private String remedy() {
    String name = command.getFirst();
    if (new File(folder.toFile(), name).isFile()) {
      return "make the file executable and give it with its folder, as in ./mine, or put its interpreter first, as in python3 mine.py";
    }
    return name.contains(" ")
        ? "the command is not run by a shell, so give its words apart, with no quotes around them all"
        : "check the name, and that it is installed";
  }

  private static Execution.Ending await(
      Process process, Duration timeout, StreamCapture output, BooleanSupplier isUnwanted) {
    long began = System.nanoTime();
    try {
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        if (isUnwanted.getAsBoolean()) {
          return Execution.Ending.UNWANTED;
        }
        if (output.hasOverflowed()) {
          return Execution.Ending.PRINTED_TOO_MUCH;
        }
        if (System.nanoTime() - began > timeout.toNanos()) {
          return Execution.Ending.TIMED_OUT;
        }
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return Execution.Ending.UNWANTED;
    }
    if (process.exitValue() == INTERRUPTED || process.exitValue() == TERMINATED) {
      // Ctrl-C reaches the program before it reaches us, and must not pass for a crash.
      LockSupport.parkNanos(SIGNAL_GRACE_NANOS);
    }
    return isUnwanted.getAsBoolean() ? Execution.Ending.UNWANTED : Execution.Ending.EXITED;
  }
}
