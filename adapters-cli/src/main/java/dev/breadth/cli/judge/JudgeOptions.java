package dev.breadth.cli.judge;

import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options of these commands, kept apart so that no other command pays for making them. */
final class JudgeOptions {
  static final Option<Boolean> LIST = Option.flag("--list", "List the problems.");
  static final Option<Long> SEED =
      Option.single(
              "--seed",
              "N",
              "The same seed gives the same inputs. Default: 1.",
              Parsers.whole(Long.MIN_VALUE, Long.MAX_VALUE))
          .orElse(1L);
  static final Option<Integer> CASES =
      Option.single(
              "--cases",
              "N",
              "How many inputs to try. Default: 200.",
              Parsers.integer(1, 1_000_000))
          .orElse(200);
  static final Option<Duration> TIMEOUT =
      Option.single(
              "--timeout", "TIME", "How long one run may take. Default: 10s.", Parsers.duration())
          .orElse(Duration.ofSeconds(10));
  static final Option<Optional<String>> SAVE =
      Option.single("--save", "FILE", "Keep the failing input there.", Parsers.text()).optional();
  static final Option<Optional<String>> INPUT =
      Option.single(
              "--input",
              "FILE|DIR",
              "Try this input, or a folder's .in files, in place of new ones.",
              Parsers.text())
          .optional();
  static final Option<Integer> TESTS =
      Option.single(
              "--cases", "N", "How many tests to write. Default: 50.", Parsers.integer(1, 10_000))
          .orElse(50);
  static final Option<String> FOLDER =
      Option.single("--output", "DIR", "The folder for the tests.", Parsers.text()).required();

  static final List<Option<?>> OF_JUDGE = withOutput(LIST);
  static final List<Option<?>> OF_STRESS =
      withOutput(SEED, CASES, TIMEOUT, SAVE, INPUT, CommonOptions.THREADS);
  static final List<Option<?>> OF_GENERATE =
      List.of(FOLDER, SEED, TESTS, OutputOptions.FORMAT, OutputOptions.JSON);

  private JudgeOptions() {}

  private static List<Option<?>> withOutput(Option<?>... own) {
    return Stream.concat(Stream.of(own), OutputOptions.ALL.stream()).toList();
  }
}
