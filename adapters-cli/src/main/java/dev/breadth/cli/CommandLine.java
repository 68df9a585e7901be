package dev.breadth.cli;

import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Failures;
import dev.breadth.engine.Result;
import dev.breadth.engine.Syntax;
import dev.breadth.file.output.OutputException;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.option.Option;
import jakarta.inject.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Hands the words after {@code breadth} to the right command, and reports whatever goes wrong.
 *
 * @param subcommands by name, in the order of help. Each is built only when it is wanted
 */
public record CommandLine(
    Terminal terminal,
    Catalog catalog,
    SolveCommand solve,
    Map<String, Provider<Subcommand>> subcommands) {

  /** Runs one command line, and gives its exit code. */
  public int run(List<String> words) {
    try {
      try {
        return dispatch(commandFirst(words));
      } catch (OutputException unwritable) {
        throw unwritable;
      } catch (RuntimeException | Error thrown) {
        return report(Failures.of(thrown, "breadth"), words);
      }
    } catch (OutputException unwritable) {
      terminal.tell(unwritable.getMessage());
      return ExitCode.of(Status.LIMIT);
    }
  }

  /** Lets global options come before the command, as in {@code breadth -v line}. */
  private static List<String> commandFirst(List<String> words) {
    int at = 0;
    for (int length; at < words.size() && (length = globalOptionLength(words.get(at))) > 0; ) {
      at += length;
    }
    List<String> reordered = new ArrayList<>(words);
    if (at < words.size()) {
      reordered.add(0, reordered.remove(at));
    }
    return reordered;
  }

  private static int globalOptionLength(String word) {
    for (Option<?> option : GlobalOptions.ALL) {
      if (GlobalOptions.isGiven(option, List.of(word))) {
        return option.form() == Option.Form.FLAG || word.contains("=") ? 1 : 2;
      }
    }
    return word.equals(OutputOptions.JSON.name()) ? 1 : 0;
  }

  private int dispatch(List<String> words) {
    if (words.isEmpty()) {
      terminal.err().print(Help.overview(catalog, subcommands.values()));
      return ExitCode.of(Status.BAD_INPUT);
    }
    String first = words.getFirst();
    List<String> rest = words.subList(1, words.size());
    if (first.equals("--version") || first.equals("-V")) {
      String version = getClass().getPackage().getImplementationVersion();
      return show("breadth " + Objects.requireNonNullElse(version, "(unpackaged)") + "\n");
    }
    if (first.equals("help")) {
      return dispatch(rest.isEmpty() ? List.of("--help") : List.of(rest.getFirst(), "--help"));
    }
    boolean wantsHelp = GlobalOptions.isGiven(GlobalOptions.HELP, words);
    if (wantsHelp && first.startsWith("-")) {
      return show(Help.overview(catalog, subcommands.values()));
    }
    if (subcommands.containsKey(first)) {
      Subcommand subcommand = subcommands.get(first).get();
      return wantsHelp ? show(Help.of(subcommand.usage())) : run(subcommand, rest);
    }
    return wantsHelp ? show(Help.of(catalog.solver(first), catalog)) : solve.run(words);
  }

  private static int run(Subcommand subcommand, List<String> words) {
    Syntax.Parsed parsed =
        new Syntax(List.of(subcommand.usage().options(), GlobalOptions.ALL)).parse(words);
    return subcommand.run(parsed.options(), parsed.operands());
  }

  private int show(String text) {
    terminal.print(text);
    return ExitCode.of(Status.SOLVED);
  }

  private int report(BreadthException failure, List<String> words) {
    List<String> formats = GlobalOptions.peek(OutputOptions.FORMAT, words);
    boolean isBatch = !words.isEmpty() && commandFirst(words).getFirst().equals(BatchCommand.NAME);
    boolean wantsJson =
        isBatch
            || GlobalOptions.isGiven(OutputOptions.JSON, words)
            || (formats.isEmpty()
                ? GlobalOptions.peek(OutputOptions.OUTPUT, words).stream()
                    .anyMatch(file -> OutputFormat.ofFile(file) == OutputFormat.JSON)
                : formats.getFirst().equalsIgnoreCase("json"));
    Result result = Result.of(failure);
    if (isBatch) {
      result
          .failure()
          .ifPresent(terminal::tell); // Nobody asked for JSON, so someone may look here.
    }
    (wantsJson ? OutputFormat.JSON : OutputFormat.TEXT)
        .write(result, terminal.out(), terminal::tell);
    return ExitCode.of(result.answer().status());
  }
}
