package dev.breadth.cli.judge;

import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Progress;
import java.util.List;

/** Makes the commands for contest problems. They load nothing until one of them runs. */
public final class JudgeCommands {
  private JudgeCommands() {}

  /** A stress run tells {@code progress} how far it has come. */
  public static List<Subcommand> all(
      Terminal terminal, Catalog catalog, Cancellation cancellation, Progress progress) {
    return List.of(
        new JudgeCommand(terminal, catalog, cancellation),
        new StressCommand(terminal, catalog, cancellation, progress),
        new GenerateCommand(terminal, catalog, cancellation));
  }
}
