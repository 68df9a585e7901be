package dev.breadth.cli.judge;

import dev.breadth.cli.Subcommand;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.judge.Problems;
import dev.breadth.engine.judge.Referee;
import java.util.List;

/** The words after a command's name, the first of which names a problem. */
final class Operands {
  private Operands() {}

  /** The problem; throws {@link BadInputException} unless there are one to {@code most} words. */
  static Referee<?> problem(Subcommand command, List<String> operands, int most, Catalog catalog) {
    String usage = "breadth " + command.usage().synopsis();
    if (operands.isEmpty()) {
      throw new BadInputException(
          "name a problem: " + usage + "; breadth judge --list shows them all");
    }
    if (operands.size() > most) {
      throw new BadInputException(
          BadInputException.quote(operands.get(most)) + " is one word too many: " + usage);
    }
    return Problems.named(catalog, operands.get(0));
  }
}
