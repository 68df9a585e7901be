package dev.breadth.cli;

import dev.breadth.cli.process.SparkSubmit;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Command;
import dev.breadth.file.format.graph.GraphOptions;
import dev.breadth.file.format.graph.lines.Comments;
import dev.breadth.file.format.graph.lines.Separator;
import dev.breadth.file.format.table.TableOptions;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.ImpliedOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.SharedOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * {@code breadth graph QUESTION FILE... --spark MASTER}: refuses what Spark does not answer, and
 * submits the rest.
 */
final class SparkCommand {
  private static final List<String> QUESTIONS =
      List.of("steps", "path", "layers", "distances", "components", "info");

  /** Those of the search, of the output, and those that settle how a table is read. */
  private static final List<Option<?>> OPTIONS =
      List.of(
          SharedOptions.SPARK,
          CommonOptions.MAX_DEPTH,
          OutputOptions.OUTPUT,
          OutputOptions.FORMAT,
          OutputOptions.JSON,
          OutputOptions.EXACT_NAMES,
          GlobalOptions.VERBOSE,
          ImpliedOptions.MORE_FILES,
          CommonOptions.INPUT_FORMAT,
          CommonOptions.ENCODING,
          GraphOptions.DIRECTED,
          GraphOptions.UNDIRECTED,
          GraphOptions.MISSING,
          GraphOptions.NUMBERS,
          TableOptions.COLUMNS,
          TableOptions.HEADER,
          TableOptions.QUOTES,
          Separator.OPTION,
          Comments.OPTION);

  /** By name, since nothing outside a solver may use its classes. */
  static final Set<String> SOLVER_OPTIONS =
      Set.of(
          "--from",
          "--from-file",
          "--to",
          "--to-file",
          "--avoid",
          "--avoid-file",
          "--reverse",
          "--where");

  /** In the distribution, and in a checkout. */
  private static final List<String> JARS =
      List.of("lib/breadth-spark.jar", "adapters-spark/target/lib/breadth-spark.jar");

  private SparkCommand() {}

  /**
   * The words without a slash after the output's name, which {@code distances} takes for that of a
   * folder.
   */
  static List<String> allowingFolder(List<String> words) {
    if (!words.contains(Question.DISTANCES.name())) {
      return words;
    }
    List<String> outputs = GlobalOptions.peek(OutputOptions.OUTPUT, words);
    return words.stream()
        .map(word ->
            outputs.contains(word.replaceFirst("^(--output|-o)=", ""))
                ? word.replaceFirst("(?<=[^/])/+$", "")
                : word)
        .toList();
  }

  static int run(Command command, List<String> words, Terminal terminal) {
    requireFit(command);
    SparkSubmit submit =
        new SparkSubmit(
            command.options().get(SharedOptions.SPARK).orElseThrow(), jar(), terminal.folder());
    boolean isVerbose = command.options().get(GlobalOptions.VERBOSE);
    return ExitCode.of(submit.run(words, isVerbose, terminal.err()::println));
  }

  private static void requireFit(Command command) {
    if (!QUESTIONS.contains(command.question().name())) {
      throw new BadInputException(
          "--spark answers %s, but not %s; leave out --spark"
              .formatted(String.join(", ", QUESTIONS), command.question().name()));
    }
    for (String option : command.options().names()) {
      if (!SOLVER_OPTIONS.contains(option)
          && OPTIONS.stream().map(Option::name).noneMatch(option::equals)) {
        throw new BadInputException(option + " does not go with --spark; leave out one of the two");
      }
    }
    if (command.file().orElse(Inputs.STANDARD_INPUT).equals(Inputs.STANDARD_INPUT)
        || command.options().get(ImpliedOptions.MORE_FILES).contains(Inputs.STANDARD_INPUT)) {
      throw new BadInputException(
          "Spark's executors cannot read standard input; name a file or a folder");
    }
  }

  private static Path jar() {
    Path home = Path.of(System.getProperty("breadth.home", ""));
    return JARS.stream()
        .map(home::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(() ->
            new BadInputException(
                "this installation lacks "
                    + JARS.getFirst()
                    + ", which --spark submits; install the whole archive"));
  }
}
