package dev.breadth.cli;

import dev.breadth.domain.failure.BreadthException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import java.util.List;

/** What a word after {@code breadth} runs, if it is not a solver's id. */
public interface Subcommand {
  /**
   * How a command is called, for the parser and for help.
   *
   * @param synopsis such as {@code batch FILE}
   * @param options those beyond the global ones
   * @param examples whole command lines
   */
  record Usage(String synopsis, String summary, List<Option<?>> options, List<String> examples) {}

  Usage usage();

  /** Runs, and gives the exit code. It may throw any {@link BreadthException}. */
  int run(Options options, List<String> operands);
}
