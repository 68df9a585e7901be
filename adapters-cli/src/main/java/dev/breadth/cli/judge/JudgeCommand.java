package dev.breadth.cli.judge;

import dev.breadth.cli.ExitCode;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.engine.judge.Problems;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.input.FileInputs;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** {@code breadth judge PROBLEM [FILE]}. */
public record JudgeCommand(Terminal terminal, Catalog catalog, Cancellation cancellation)
    implements Subcommand {
  private static final Option<Boolean> LIST = Option.flag("--list", "List the problems.");

  @Inject
  public JudgeCommand {}

  @Override
  public Usage usage() {
    return new Usage(
        "judge PROBLEM [FILE]",
        "Print what a contest problem's judge expects.",
        OutputOptions.after(LIST),
        List.of("breadth judge --list", "echo 5 17 | breadth judge boj-13913"));
  }

  @Override
  public int run(Options options, List<String> operands) {
    Reply.send(terminal, options, files -> options.get(LIST) ? list() : answer(operands, files));
    return ExitCode.of(Status.SOLVED);
  }

  private Reply answer(List<String> operands, FileAccess files) {
    GuardedProblem<?> problem = problem(usage(), operands, 2, catalog);
    String file = operands.size() > 1 ? operands.get(1) : Inputs.STANDARD_INPUT;
    List<String> lines =
        problem.answer(new FileInputs(catalog, files), file, Limits.NONE.start(cancellation));
    return new Reply(lines, List.of(Field.of("output", String.join("\n", lines) + "\n")));
  }

  /** The problem that the first of one to {@code most} words names, for any of these commands. */
  static GuardedProblem<?> problem(Usage usage, List<String> operands, int most, Catalog catalog) {
    String call = "breadth " + usage.synopsis();
    if (operands.isEmpty()) {
      throw new BadInputException(
          "name a problem: " + call + "; breadth judge --list shows them all");
    }
    if (operands.size() > most) {
      throw new BadInputException(
          BadInputException.quote(operands.get(most)) + " is one word too many: " + call);
    }
    return Problems.named(catalog, operands.getFirst());
  }

  private Reply list() {
    List<GuardedProblem<?>> problems = Problems.all(catalog);
    int width = problems.stream().mapToInt(problem -> problem.id().length()).max().orElse(0);
    List<String> lines = new ArrayList<>();
    List<Value> entries = new ArrayList<>();
    for (GuardedProblem<?> problem : problems) {
      lines.add(problem.id() + " ".repeat(width + 2 - problem.id().length()) + problem.summary());
      entries.add(
          new Value.Group(
              List.of(Field.of("id", problem.id()), Field.of("summary", problem.summary()))));
    }
    return new Reply(lines, List.of(new Field("problems", new Value.Sequence(entries))));
  }
}
