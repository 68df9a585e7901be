package dev.breadth.cli;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.Rejection;
import dev.breadth.engine.Result;
import dev.breadth.file.output.OutputFormat;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.file.output.SafeText;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.InputFormat;
import dev.breadth.spi.option.Options;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;

/** {@code breadth solvers}: what there is, where it came from, and what was rejected. */
public record SolversCommand(Terminal terminal, Catalog catalog) implements Subcommand {
  public static final String NAME = "solvers";
  private static final String BUILT_IN = "built-in";

  @Inject
  public SolversCommand {}

  @Override
  public Usage usage() {
    return new Usage(
        "solvers",
        "List the solvers, the formats from jars, and the jars that were rejected.",
        List.of(OutputOptions.FORMAT, OutputOptions.JSON),
        List.of("breadth solvers", "breadth solvers --json"));
  }

  @Override
  public int run(Options options, List<String> operands) {
    if (!operands.isEmpty()) {
      throw new BadInputException(
          BadInputException.quote(operands.getFirst())
              + " is one word too many; jars are named with --plugins, and breadth SOLVER --help describes a solver");
    }
    catalog.services().makeAll();
    switch (OutputOptions.format(options)) {
      case TEXT -> terminal.print(text());
      case JSON -> writeJson();
      default -> throw new BadInputException("solvers has no form as a table; use text or json");
    }
    return ExitCode.of(Status.SOLVED);
  }

  private String text() {
    return section(
            "Solvers", catalog.solvers(), solver -> entry(solver.id(), solver, solver.summary()))
        + section(
            "\nFormats from jars",
            jarFormats(),
            format ->
                entry(
                    format.name(),
                    format,
                    "Gives " + format.model().getSimpleName() + ". " + format.summary()))
        + section("\nRejected", catalog.services().rejections(), SolversCommand::entry);
  }

  private static <T> String section(String title, List<T> rows, Function<T, String> entry) {
    return rows.isEmpty() ? "" : title + ":\n" + rows.stream().map(entry).collect(joining());
  }

  private String entry(String name, Object service, String summary) {
    return line("  " + name + " (" + origin(service) + ")") + line("      " + summary);
  }

  private static String entry(Rejection rejection) {
    return line("  " + rejection.jar())
        + line("      cause:  " + rejection.cause())
        + line("      remedy: " + rejection.remedy());
  }

  private static String line(String text) {
    return SafeText.visible(text) + "\n";
  }

  private void writeJson() {
    Answer listing =
        Answer.facts(
            objects("solvers", catalog.solvers(), this::fields),
            objects("formats", jarFormats(), this::fields),
            objects("rejected", catalog.services().rejections(), SolversCommand::fieldsOf));
    OutputFormat.JSON.write(Result.of(listing, List.of()), terminal.out(), terminal::tell);
  }

  private static <T> Field objects(String name, List<T> rows, Function<T, List<Field>> fields) {
    return new Field(
        name, new Value.Sequence(rows.stream().map(fields).<Value>map(Value.Group::new).toList()));
  }

  private List<Field> fields(Solver solver) {
    return List.of(
        Field.of("id", solver.id()),
        Field.of("summary", solver.summary()),
        new Field("questions", Value.ofTexts(Views.map(solver.questions(), Question::name))),
        Field.of("origin", origin(solver)));
  }

  private List<Field> fields(InputFormat<?> format) {
    return List.of(
        Field.of("name", format.name()),
        Field.of("summary", format.summary()),
        Field.of("model", format.model().getSimpleName()),
        Field.of("origin", origin(format)));
  }

  private static List<Field> fieldsOf(Rejection rejection) {
    return List.of(
        Field.of("jar", rejection.jar()),
        Field.of("cause", rejection.cause()),
        Field.of("remedy", rejection.remedy()));
  }

  private List<InputFormat<?>> jarFormats() {
    return catalog.formats().stream()
        .filter(format -> catalog.services().jarOf(format).isPresent())
        .toList();
  }

  private String origin(Object service) {
    return catalog.services().jarOf(service).orElse(BUILT_IN);
  }
}
