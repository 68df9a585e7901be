package dev.breadth.cli;

import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;

/** A word after {@code breadth} that is not a solver's id. */
public interface Subcommand {
  String name();

  /** What follows the name in help, such as {@code FILE}. */
  String operands();

  /** One line for help. */
  String summary();

  /** Whole command lines for help. */
  List<String> examples();

  /** Its options, beyond the global ones. */
  List<Option<?>> options();

  /** Runs, and gives the exit code. It may throw any {@link BreadthException}. */
  int run(Options options, List<String> operands);
}
