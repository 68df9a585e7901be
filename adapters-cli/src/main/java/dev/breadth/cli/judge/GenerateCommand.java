package dev.breadth.cli.judge;

import dev.breadth.cli.ExitCode;
import dev.breadth.cli.Subcommand;
import dev.breadth.cli.Terminal;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.text.Plural;
import dev.breadth.engine.Cancellation;
import dev.breadth.engine.Catalog;
import dev.breadth.engine.judge.Generate;
import dev.breadth.engine.judge.GuardedProblem;
import dev.breadth.file.input.FileAccess;
import dev.breadth.file.judge.TestFiles;
import dev.breadth.file.output.OutputOptions;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Options;
import dev.breadth.spi.option.Parsers;
import jakarta.inject.Inject;
import java.util.List;

/** {@code breadth generate PROBLEM --output DIR}. */
public record GenerateCommand(Terminal terminal, Catalog catalog, Cancellation cancellation)
    implements Subcommand {
  private static final Option<Integer> TESTS =
      Option.single(
              "--cases", "N", "How many tests to write. Default: 50.", Parsers.integer(1, 10_000))
          .orElse(50);
  private static final Option<String> FOLDER =
      Option.single("--output", "DIR", "The folder for the tests.", Parsers.text()).required();

  @Inject
  public GenerateCommand {}

  @Override
  public Usage usage() {
    return new Usage(
        "generate PROBLEM --output DIR",
        "Write tests for a contest problem, edge cases first.",
        List.of(FOLDER, StressCommand.SEED, TESTS, OutputOptions.FORMAT, OutputOptions.JSON),
        List.of("breadth generate boj-4991 --output tests --cases 20"));
  }

  @Override
  public int run(Options options, List<String> operands) {
    GuardedProblem<?> problem = JudgeCommand.problem(usage(), operands, 1, catalog);
    // Here --output names the folder, so the reply goes to the screen.
    Options forReply = options.only(List.of(OutputOptions.FORMAT, OutputOptions.JSON));
    Reply.send(terminal, forReply, files -> generate(problem, options, files));
    return ExitCode.of(Status.SOLVED);
  }

  private Reply generate(GuardedProblem<?> problem, Options options, FileAccess files) {
    String folder = options.get(FOLDER);
    if (folder.isEmpty() || folder.equals("-")) {
      throw new BadInputException("the tests are many files; give --output a folder");
    }
    long seed = options.get(StressCommand.SEED);
    int count = options.get(TESTS);
    TestFiles.write(
        files.resolve(folder), count, () -> Generate.tests(problem, seed, count, cancellation));
    String names = TestFiles.stem(1, count) + ".in to " + TestFiles.stem(count, count) + ".out";
    return new Reply(
        List.of("wrote " + Plural.of(count, "test") + " in " + folder + ": " + names),
        List.of(Field.of("cases", count), Field.of("folder", folder)));
  }
}
