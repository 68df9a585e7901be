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

  /** The command line submits a command that has this option, so the solver never answers it. */
  public static final Option<Optional<String>> SPARK =
      Option.single(
              "--spark",
              "MASTER",
              "Answer on Apache Spark, at this master URL, such as yarn or local[4].",
              Parsers.text())
          .optional();

  private SharedOptions() {}
}
