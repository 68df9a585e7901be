package dev.breadth.cli.bootstrap;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.TypeLiteral;
import dev.breadth.cli.BatchCommand;
import dev.breadth.cli.CommandLine;
import dev.breadth.cli.PluginPlaces;
import dev.breadth.cli.ProgressLine;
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

/** Binds the ports of one run. Guice builds each command from those that its constructor names. */
public final class Wiring {
  private Wiring() {}

  /** Runs the words after {@code breadth}, and gives the exit code. */
  public static int run(
      List<String> words, Terminal terminal, Cancellation cancellation, ProgressLine progressLine) {
    Module ports =
        binder -> {
          binder.bind(Terminal.class).toInstance(terminal);
          binder.bind(Cancellation.class).toInstance(cancellation);
          binder.bind(ProgressLine.class).toInstance(progressLine);
          binder.bind(Progress.class).toInstance(progressLine.progress());
          binder.bind(Catalog.class).toInstance(PluginPlaces.catalog(words, terminal));
          bindSubcommands(binder);
        };
    return Guice.createInjector(ports).getInstance(CommandLine.class).run(words);
  }

  private static void bindSubcommands(Binder binder) {
    Map<String, Provider<Subcommand>> subcommands = new LinkedHashMap<>();
    subcommands.put(BatchCommand.NAME, whenWanted(binder, BatchCommand.class));
    subcommands.put(SolversCommand.NAME, whenWanted(binder, SolversCommand.class));
    subcommands.put("judge", whenWanted(binder, JudgeCommand.class));
    subcommands.put("stress", whenWanted(binder, StressCommand.class));
    subcommands.put("generate", whenWanted(binder, GenerateCommand.class));
    binder.bind(new TypeLiteral<Map<String, Provider<Subcommand>>>() {}).toInstance(subcommands);
  }

  /** With a binding of its own, every command would be inspected at every start. */
  private static Provider<Subcommand> whenWanted(Binder binder, Class<? extends Subcommand> type) {
    Provider<Injector> injector = binder.getProvider(Injector.class);
    return () -> injector.get().getInstance(type);
  }
}
