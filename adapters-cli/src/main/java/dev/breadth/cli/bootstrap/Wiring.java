package dev.breadth.cli.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Provides;
import dev.breadth.cli.CommandLine;
import dev.breadth.cli.SolveCommand;
import dev.breadth.cli.SolversCommand;
import dev.breadth.cli.Terminal;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Runner;
import dev.breadth.file.plugin.Discovery;
import java.util.List;

/** The one Guice module. */
public final class Wiring extends AbstractModule {
  private final Terminal terminal;
  private final Cancellation cancellation;

  private Wiring(Terminal terminal, Cancellation cancellation) {
    this.terminal = terminal;
    this.cancellation = cancellation;
  }

  /** Runs the words after {@code breadth}, and gives the exit code. */
  public static int run(List<String> words, Terminal terminal, Cancellation cancellation) {
    return Guice.createInjector(new Wiring(terminal, cancellation))
        .getInstance(CommandLine.class)
        .run(words);
  }

  @Override
  protected void configure() {
    bind(Terminal.class).toInstance(terminal);
    bind(Cancellation.class).toInstance(cancellation);
    bind(Catalog.class).toInstance(Discovery.builtIn());
  }

  @Provides
  CommandLine commandLine(Catalog catalog) {
    Runner runner = new Runner(cancellation);
    return new CommandLine(
        terminal,
        catalog,
        new SolveCommand(terminal, catalog, runner, cancellation),
        List.of(new SolversCommand(terminal, catalog)));
  }
}
