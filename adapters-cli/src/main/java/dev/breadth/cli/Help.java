package dev.breadth.cli;

import static java.util.stream.Collectors.joining;

import dev.breadth.engine.Catalog;
import dev.breadth.engine.OfferedOptions;
import dev.breadth.engine.Syntax;
import dev.breadth.file.output.SafeText;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.option.Option;
import jakarta.inject.Provider;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;

/** Help pages, made from what solvers, formats and commands declare. */
final class Help {
  private static final int WIDTH = 100;
  private static final int WIDEST_TERM = 30;

  private final StringBuilder page = new StringBuilder();

  private Help() {}

  static String overview(Catalog catalog, Collection<Provider<Subcommand>> subcommands) {
    Help help = new Help();
    help.page.append("Exact shortest routes, by fewest moves or least cost.\n\n");
    help.page.append("Usage: breadth SOLVER [QUESTION] [FILE] [OPTIONS]\n");
    help.section("Solvers", table(catalog.solvers(), Solver::id, Solver::summary));
    List<Subcommand.Usage> usages =
        subcommands.stream().map(command -> command.get().usage()).toList();
    help.section(
        "Other commands", table(usages, Subcommand.Usage::synopsis, Subcommand.Usage::summary));
    help.examples(
        catalog.solvers().stream().flatMap(solver -> solver.examples().stream().limit(1)).toList());
    help.page.append(
        "\nbreadth SOLVER --help lists a solver's questions and options; --version shows the version.\n");
    return help.page.toString();
  }

  static String of(Solver solver, Catalog catalog) {
    Help help = new Help();
    help.heading(
        solver.summary(),
        solver.id() + " [QUESTION]" + (solver.reads().isEmpty() ? "" : " [FILE]"));
    help.section(
        "Questions (the first is the default)",
        table(solver.questions(), Question::name, Question::summary));
    OfferedOptions options = new OfferedOptions(catalog, solver, SolveCommand.OPTIONS);
    help.options("Options", options.ofSolver());
    help.section(
        "Formats of FILE (left out, or -, it is standard input)",
        table(catalog.formatsOf(solver.reads()), InputFormat::name, InputFormat::summary));
    help.options("Options of the formats", options.ofFormats());
    help.options("Options of all solvers", options.ofAllSolvers());
    help.examples(solver.examples());
    return help.page.toString();
  }

  static String of(Subcommand.Usage usage) {
    Help help = new Help();
    help.heading(usage.summary(), usage.synopsis());
    help.options(
        "Options", Stream.concat(usage.options().stream(), GlobalOptions.ALL.stream()).toList());
    help.examples(usage.examples());
    return help.page.toString();
  }

  /** Terms in one column, and their meanings wrapped in a second. */
  private static <T> String table(
      List<T> rows, Function<T, String> term, Function<T, String> meaning) {
    int left =
        4 + Math.min(WIDEST_TERM, rows.stream().map(term).mapToInt(String::length).max().orElse(0));
    TextTable table =
        TextTable.forColumns(
            picocli.CommandLine.Help.defaultColorScheme(Ansi.OFF),
            new Column(left, 2, Column.Overflow.SPAN),
            new Column(WIDTH - left, 0, Column.Overflow.WRAP));
    rows.forEach(row ->
        table.addRowValues(
            SafeText.visible(term.apply(row)), SafeText.visible(meaning.apply(row))));
    return table.toString().lines().map(line -> line.stripTrailing() + "\n").collect(joining());
  }

  private void heading(String summary, String usage) {
    String withOptions =
        usage.contains(" -- ") ? usage.replace(" -- ", " [OPTIONS] -- ") : usage + " [OPTIONS]";
    page.append(summary).append("\n\nUsage: breadth ").append(withOptions).append('\n');
  }

  private void options(String title, List<Option<?>> options) {
    section(title, table(options, Help::spelling, Option::help));
  }

  private static String spelling(Option<?> option) {
    String shortForm = option.name().substring(1, 3);
    return (Syntax.longName(shortForm).equals(option.name()) ? shortForm + ", " : "")
        + option.name()
        + (option.form() == Option.Form.FLAG ? "" : " " + option.valueLabel())
        + (option.form() == Option.Form.REPEATED ? "..." : "");
  }

  private void examples(List<String> examples) {
    section("Examples", examples.stream().map(example -> "  " + example + "\n").collect(joining()));
  }

  private void section(String title, String body) {
    if (!body.isEmpty()) {
      page.append('\n').append(title).append(":\n").append(body);
    }
  }
}
