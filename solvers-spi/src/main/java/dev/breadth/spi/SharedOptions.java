package dev.breadth.spi;

import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.Optional;

/** Options that mean the same to several solvers. A solver lists those that it takes. */
public final class SharedOptions {
  public static final Option<Optional<String>> PAIRS =
      Option.single(
              "--pairs",
              "FILE",
              "One case for each FROM TO line of FILE; - is standard input.",
              Parsers.text())
          .optional();

  private SharedOptions() {}
}
