package dev.breadth.spi;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The options that every solver has without listing them. */
public final class CommonOptions {
  public static final Option<Optional<String>> INPUT_FORMAT =
      Option.single(
              "--input-format",
              "NAME",
              "The input's format, where its name and first lines do not settle it.",
              Parsers.text())
          .optional();
  public static final Option<Optional<Charset>> ENCODING =
      Option.single(
              "--encoding",
              "NAME",
              "How text files are encoded, such as windows-1252. Default: UTF-8.",
              CommonOptions::charset)
          .optional();
  public static final Option<Boolean> TREE =
      Option.flag("--tree", "With distances: add each state's nearest start and previous state.");
  public static final Option<Integer> LIMIT =
      Option.single(
              "--limit",
              "N",
              "With paths: how many routes. Default: 10.",
              Parsers.integer(1, 1_000_000_000))
          .orElse(10);
  public static final Option<Long> MAX_DEPTH =
      Option.single(
              "--max-depth",
              "N",
              "Look no further than N moves.",
              Parsers.whole(0, Limits.UNLIMITED - 1))
          .orElse(Limits.UNLIMITED);
  public static final Option<Optional<BigDecimal>> MAX_COST =
      Option.single("--max-cost", "N", "Look no further than the cost N.", Parsers.cost())
          .optional();
  public static final Option<Optional<Duration>> TIMEOUT =
      Option.single(
              "--timeout",
              "TIME",
              "Give up on a case after this long, such as 30s.",
              Parsers.duration())
          .optional();
  public static final Option<Long> MAX_STATES =
      Option.single(
              "--max-states",
              "N",
              "Give up on a case after N states.",
              Parsers.whole(1, Limits.UNLIMITED))
          .orElse(Limits.UNLIMITED);
  public static final Option<Integer> THREADS =
      Option.single("--threads", "N", "Default: all cores.", Parsers.integer(1, 1024))
          .orElse(Limits.NONE.threads());
  public static final Option<Boolean> STATS =
      Option.flag("--stats", "Add the time taken and the states reached.");

  public static final Option<Optional<String>> DRAW =
      Option.single(
              "--draw",
              "FILE",
              "A picture: .png, .svg, .html (a replay), or - for the terminal.",
              Parsers.text())
          .optional();

  /** How many cases of a series get a picture. */
  public static final int MOST_PICTURES = 100;

  public static final List<Option<?>> ALL =
      List.of(
          INPUT_FORMAT,
          ENCODING,
          TREE,
          LIMIT,
          MAX_DEPTH,
          MAX_COST,
          TIMEOUT,
          MAX_STATES,
          THREADS,
          STATS,
          DRAW);

  private CommonOptions() {}

  /** The limits that these options set. */
  public static Limits limits(Options options) {
    return new Limits(
        options.get(MAX_DEPTH),
        options.get(TIMEOUT),
        options.get(MAX_STATES),
        options.get(THREADS),
        options.get(MAX_COST));
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new BadInputException(
          "expected an encoding such as windows-1252, iso-8859-1, shift_jis or utf-16le", unknown);
    }
  }
}
