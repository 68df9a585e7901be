package dev.breadth.cli.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Module;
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

/**
 * Binds the ports of one run. Guice builds each subcommand from those that its constructor names. A
 * question to a solver goes without it, since starting Guice takes two thirds as long as all the
 * rest of a small question.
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

  private record Ports(
      Terminal terminal, Catalog catalog, Cancellation cancellation, ProgressLine progressLine) {
    Subcommand build(Class<? extends Subcommand> type) {
      Module bindings =
          binder -> {
            binder.bind(Terminal.class).toInstance(terminal);
            binder.bind(Catalog.class).toInstance(catalog);
            binder.bind(Cancellation.class).toInstance(cancellation);
            binder.bind(ProgressLine.class).toInstance(progressLine);
            binder.bind(Progress.class).toInstance(progressLine.progress());
          };
      return Guice.createInjector(bindings).getInstance(type);
    }
  }
}
