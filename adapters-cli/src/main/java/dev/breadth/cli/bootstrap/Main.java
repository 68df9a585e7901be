package dev.breadth.cli.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.cli.GlobalOptions;
import dev.breadth.cli.ProgressLine;
import dev.breadth.cli.Terminal;
import dev.breadth.engine.Cancellation;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** The entry point. It sets up the standard streams, the log and the handling of Ctrl-C. */
public final class Main {
  private static final long STOP_MILLIS = 800;

  private Main() {}

  public static void main(String[] arguments) {
    List<String> words = List.of(arguments);
    configureLibraries(words);

    // Java cannot tell of each stream whether it is a terminal, so the launcher does.
    String terminals = System.getProperty("breadth.terminals", "");
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream rawErr = new FileOutputStream(FileDescriptor.err);
    ProgressLine progress =
        terminals.contains("2")
            ? ProgressLine.shownOn(new PrintStream(rawErr, true, UTF_8))
            : ProgressLine.hidden();
    PrintStream err = new PrintStream(progress.sharing(rawErr), true, UTF_8);
    Terminal terminal =
        new Terminal(
            new FileInputStream(FileDescriptor.in),
            terminals.contains("1") ? progress.sharing(out) : out,
            err,
            Path.of(""),
            hasColor(terminals, "1"),
            hasColor(terminals, "2"));
    System.setErr(err);
    System.setOut(err); // What a plugin prints must not land among the answers.
    Cancellation cancellation = new Cancellation();
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main, cancellation)));
    int exitCode = Wiring.run(words, terminal, cancellation, progress);
    progress.erase();
    Runtime.getRuntime().halt(exitCode); // Halting skips the hook, which is for signals.
  }

  static void configureLibraries(List<String> words) {
    // Generating classes and recording where each binding was made only slow the start.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("guice_include_stack_traces", "OFF");
    if (!GlobalOptions.isGiven(GlobalOptions.VERBOSE, words)) {
      // Nothing is logged then, so Logback need not even load.
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "WARN");
    }
  }

  private static boolean hasColor(String terminals, String stream) {
    return terminals.contains(stream)
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"));
  }

  /** Gives the run a moment to report what it has; it then ends the process itself. */
  private static void stop(Thread main, Cancellation cancellation) {
    cancellation.request();
    try {
      main.join(STOP_MILLIS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
