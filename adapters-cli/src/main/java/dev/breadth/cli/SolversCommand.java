package dev.breadth.cli;

import dev.breadth.domain.answer.Status;
import dev.breadth.engine.Catalog;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;

/** {@code breadth solvers}. */
public final class SolversCommand implements Subcommand {
  private final Terminal terminal;
  private final Catalog catalog;

  public SolversCommand(Terminal terminal, Catalog catalog) {
    this.terminal = terminal;
    this.catalog = catalog;
  }

  @Override
  public String name() {
    return "solvers";
  }

  @Override
  public String operands() {
    return "";
  }

  @Override
  public String summary() {
    return "List the solvers.";
  }

  @Override
  public List<String> examples() {
    return List.of("breadth solvers");
  }

  @Override
  public List<Option<?>> options() {
    return List.of();
  }

  @Override
  public int run(Options options, List<String> operands) {
    terminal.print(Help.solverTable(catalog));
    return ExitCode.of(Status.SOLVED);
  }
}
