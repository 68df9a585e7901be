package dev.breadth.cli.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Provides;
import dev.breadth.cli.BatchCommand;
import dev.breadth.cli.CommandLine;
import dev.breadth.cli.PluginCatalog;
import dev.breadth.cli.ProgressLine;
import dev.breadth.cli.SolveCommand;
import dev.breadth.cli.SolversCommand;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.cli.judge.JudgeCommands;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import java.util.ArrayList;
import java.util.List;

/** The one Guice module. */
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
    bind(Catalog.class).toInstance(PluginCatalog.of(words, terminal));
  }

  @Provides
  CommandLine commandLine(Catalog catalog) {
    List<Subcommand> subcommands = new ArrayList<>();
    subcommands.add(new BatchCommand(terminal, catalog, cancellation, progressLine));
    subcommands.add(new SolversCommand(terminal, catalog));
    subcommands.addAll(JudgeCommands.all(terminal, catalog, cancellation, progressLine.progress()));
    SolveCommand solve = new SolveCommand(terminal, catalog, progressLine.progress(), cancellation);
    return new CommandLine(terminal, catalog, solve, subcommands);
  }
}
