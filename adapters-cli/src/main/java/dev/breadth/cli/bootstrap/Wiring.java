package dev.breadth.cli.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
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
public final class Wiring extends AbstractModule {
  private final List<String> words;
  private final Terminal terminal;
  private final Cancellation cancellation;
  private final ProgressLine progressLine;

  private Wiring(
      List<String> words, Terminal terminal, Cancellation cancellation, ProgressLine progressLine) {
    this.words = words;
    this.terminal = terminal;
    this.cancellation = cancellation;
    this.progressLine = progressLine;
  }

  /** Runs the words after {@code breadth}, and gives the exit code. */
  public static int run(
      List<String> words, Terminal terminal, Cancellation cancellation, ProgressLine progressLine) {
    return Guice.createInjector(new Wiring(words, terminal, cancellation, progressLine))
        .getInstance(CommandLine.class)
        .run(words);
  }

  @Override
  protected void configure() {
    bind(Terminal.class).toInstance(terminal);
    bind(Cancellation.class).toInstance(cancellation);
    bind(ProgressLine.class).toInstance(progressLine);
    bind(Progress.class).toInstance(progressLine.progress());
    bind(Catalog.class).toInstance(PluginPlaces.catalog(words, terminal));

    Map<String, Provider<Subcommand>> subcommands = new LinkedHashMap<>();
    subcommands.put(BatchCommand.NAME, whenWanted(BatchCommand.class));
    subcommands.put(SolversCommand.NAME, whenWanted(SolversCommand.class));
    subcommands.put("judge", whenWanted(JudgeCommand.class));
    subcommands.put("stress", whenWanted(StressCommand.class));
    subcommands.put("generate", whenWanted(GenerateCommand.class));
    bind(new TypeLiteral<Map<String, Provider<Subcommand>>>() {}).toInstance(subcommands);
  }

  /** With a binding of its own, every command would be inspected at every start. */
  private Provider<Subcommand> whenWanted(Class<? extends Subcommand> type) {
    Provider<Injector> injector = getProvider(Injector.class);
    return () -> injector.get().getInstance(type);
  }
}
