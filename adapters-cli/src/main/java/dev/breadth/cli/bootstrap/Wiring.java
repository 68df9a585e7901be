package dev.breadth.cli.bootstrap;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.breadth.cli.BatchCommand;
import dev.breadth.cli.CommandLine;
import dev.breadth.cli.PluginPlaces;
import dev.breadth.cli.ProgressLine;
import dev.breadth.cli.SolveCommand;
import dev.breadth.cli.SolversCommand;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.cli.judge.GenerateCommand;
import dev.breadth.cli.judge.JudgeCommand;
import dev.breadth.cli.judge.StressCommand;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import jakarta.inject.Provider;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Binds the ports of one run. Guice builds each subcommand from those that its constructor names. A
 * question to a solver goes without it, so that it starts sooner.
 */
public final class Wiring {
  private Wiring() {}

  /** Runs the words after {@code breadth}, and gives the exit code. */
  public static int run(
      List<String> words, Terminal terminal, Cancellation cancellation, ProgressLine progressLine) {
    Catalog catalog = PluginPlaces.catalog(words, terminal);
    SolveCommand solve = new SolveCommand(terminal, catalog, progressLine.progress(), cancellation);
    Ports ports = new Ports(terminal, catalog, cancellation, progressLine);
    return new CommandLine(terminal, catalog, solve, subcommands(ports)).run(words);
  }

  private static Map<String, Provider<Subcommand>> subcommands(Ports ports) {
    Map<String, Provider<Subcommand>> subcommands = new LinkedHashMap<>();
    subcommands.put(BatchCommand.NAME, () -> ports.build(BatchCommand.class));
    subcommands.put(SolversCommand.NAME, () -> ports.build(SolversCommand.class));
    subcommands.put("judge", () -> ports.build(JudgeCommand.class));
    subcommands.put("stress", () -> ports.build(StressCommand.class));
    subcommands.put("generate", () -> ports.build(GenerateCommand.class));
    return subcommands;
  }

  /** Starts Guice when the first subcommand is wanted. */
  private static final class Ports {
    private final Terminal terminal;
    private final Catalog catalog;
    private final Cancellation cancellation;
    private final ProgressLine progressLine;
    private @Nullable Injector injector;

    Ports(
        Terminal terminal, Catalog catalog, Cancellation cancellation, ProgressLine progressLine) {
      this.terminal = terminal;
      this.catalog = catalog;
      this.cancellation = cancellation;
      this.progressLine = progressLine;
    }

    Subcommand build(Class<? extends Subcommand> type) {
      if (injector == null) {
        injector = Guice.createInjector(this::bind);
      }
      return injector.getInstance(type);
    }

    private void bind(Binder binder) {
      binder.bind(Terminal.class).toInstance(terminal);
      binder.bind(Catalog.class).toInstance(catalog);
      binder.bind(Cancellation.class).toInstance(cancellation);
      binder.bind(ProgressLine.class).toInstance(progressLine);
      binder.bind(Progress.class).toInstance(progressLine.progress());
    }
  }
}
