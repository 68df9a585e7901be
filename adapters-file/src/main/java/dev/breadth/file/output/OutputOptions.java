package dev.breadth.file.output;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The options that say where results go, and in what form. */
public final class OutputOptions {
  public static final Option<Optional<String>> OUTPUT =
      Option.single("--output", "FILE", "Write there, whole or not at all.", OutputNames::checked)
          .optional();
  public static final Option<Optional<OutputFormat>> FORMAT =
      Option.single(
              "--output-format",
              OutputFormat.names(),
              "Default: by the output file's extension, else text.",
              Parsers.choice(OutputFormat.class))
          .optional();
  public static final Option<Boolean> JSON =
      Option.flag("--json", "Short for " + FORMAT + " json.");

  public static final Option<Boolean> EXACT_NAMES =
      Option.flag(
          "--exact-names",
          "CSV and TSV with names as they are, for programs: a spreadsheet may run them as formulas.");

  /** Those of a solver, whose results hold names. */
  public static final List<Option<?>> OF_SOLVERS = List.of(OUTPUT, FORMAT, JSON, EXACT_NAMES);

  private OutputOptions() {}

  /** A command's own options, then those of every command that has results. */
  public static List<Option<?>> after(Option<?>... own) {
    return Stream.concat(Stream.of(own), Stream.of(OUTPUT, FORMAT, JSON)).toList();
  }

  /** The output file, unless the results go to standard output. */
  public static Optional<String> file(Options options) {
    return options.get(OUTPUT).filter(file -> !file.equals("-") && !file.equals("/dev/stdout"));
  }

  /** Refuses any other format, where JSON is the only one. */
  public static void requireJson(Options options) {
    OutputFormat byName = file(options).map(OutputFormat::ofFile).orElse(OutputFormat.TEXT);
    boolean isNamedOtherwise = !options.get(JSON) && byName != OutputFormat.TEXT;
    if (options.get(FORMAT).orElse(isNamedOtherwise ? byName : OutputFormat.JSON)
        != OutputFormat.JSON) {
      throw new BadInputException(
          "a batch's results are always JSON; leave out %s, and give %s a .json file"
              .formatted(FORMAT, OUTPUT));
    }
    if (options.get(EXACT_NAMES)) {
      throw new BadInputException(
          "a batch's results are JSON, whose names are always exact; leave out " + EXACT_NAMES);
    }
  }

  /** The format that the options ask for; throws {@link BadInputException} if they disagree. */
  public static OutputFormat format(Options options) {
    Optional<OutputFormat> asked = options.get(FORMAT);
    if (options.get(JSON) && asked.orElse(OutputFormat.JSON) != OutputFormat.JSON) {
      throw new BadInputException(JSON + " and " + FORMAT + " disagree; keep one");
    }
    OutputFormat format =
        options.get(JSON)
            ? OutputFormat.JSON
            : asked.orElse(OutputFormat.ofFile(file(options).orElse("")));
    if (options.get(EXACT_NAMES) && format != OutputFormat.CSV && format != OutputFormat.TSV) {
      throw new BadInputException(
          "%s goes with CSV and TSV, which alone guard against formulas; leave it out, or give %s csv"
              .formatted(EXACT_NAMES, FORMAT));
    }
    return format;
  }

  /**
   * What a solver may know of the output. It refuses a format that cannot hold the question's
   * answer.
   */
  public static Options implied(Question question, Options options) {
    OutputFormat format = format(options);
    if (format.holdsGraph() && !question.name().equals("subgraph")) {
      throw new BadInputException(
          "GraphML, GEXF and DOT hold the answer of 'subgraph' alone; ask that, or name a .txt, .json, .csv or .parquet file");
    }
    return format == OutputFormat.TEXT || format == OutputFormat.JSON
        ? Options.NONE
        : Options.NONE.with(ImpliedOptions.WRITES_ROWS, List.of(""));
  }
}
