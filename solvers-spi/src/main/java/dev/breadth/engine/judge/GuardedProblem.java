package dev.breadth.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.BreadthException;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.engine.Failures;
import dev.breadth.spi.input.Inputs;
import dev.breadth.spi.input.Line;
import dev.breadth.spi.input.Lines;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Wraps a judge problem, so that an unexpected exception becomes a fault that names the problem.
 */
public record GuardedProblem<I>(JudgeProblem<I> problem, String id) {
  /** No answer has as many words, and splitting a flood of output would fill the heap. */
  private static final int LONGEST_COMPARED = 4 << 20;

  public static <I> GuardedProblem<I> of(JudgeProblem<I> problem) {
    return new GuardedProblem<>(problem, guarded(problem.getClass().getName(), problem::id));
  }

  public String summary() {
    return ask(JudgeProblem::summary);
  }

  /** The lines that the judge expects for the input in a file. */
  public List<String> answer(Inputs inputs, String file, Budget budget) {
    I input = read(inputs, file).input();
    return ask(problem -> List.copyOf(problem.answer(input, budget)));
  }

  /** Whether a file holds an input of this problem. */
  public boolean accepts(Inputs inputs, String file) {
    try {
      read(inputs, file);
      return true;
    } catch (BadInputException refused) {
      return false;
    }
  }

  /** The input in a file, respelled as a judge would send it. */
  Sample<I> read(Inputs inputs, String file) {
    try (Lines lines = inputs.read(file, Lines.class, Options.NONE)) {
      I input =
          readAll(new Tokens(file.equals(Inputs.STANDARD_INPUT) ? "standard input" : file, lines));
      return new Sample<>(input, ask(problem -> problem.write(input)));
    }
  }

  /** Makes an input; throws {@link BadInputException} if it is outside the limits. */
  Sample<I> make(Supplier<I> maker) {
    String text = ask(problem -> problem.write(maker.get()));
    return new Sample<>(readAll(Tokens.of("a made input", text)), text);
  }

  /** Makes an input, unless it is outside the limits. */
  Optional<Sample<I>> tryToMake(Supplier<I> maker) {
    try {
      return Optional.of(make(maker));
    } catch (BadInputException outsideLimits) {
      return Optional.empty();
    }
  }

  private I readAll(Tokens tokens) {
    I input = ask(problem -> problem.read(tokens));
    tokens.requireEnd();
    return input;
  }

  /** The right output. */
  String expected(Sample<I> sample, Budget budget) {
    return ask(problem -> String.join("\n", problem.answer(sample.input(), budget)) + "\n");
  }

  Optional<String> firstFlaw(Sample<I> sample, String expected, String actual) {
    List<String> wanted = words(expected);
    String tight = actual.length() <= LONGEST_COMPARED ? actual : actual.replaceAll("\\s+", " ");
    if (tight.length() > Math.max(LONGEST_COMPARED, 2 * expected.length())) {
      return Optional.of("it printed far more than the answer");
    }
    List<String> printed = words(tight);
    return printed.equals(wanted)
        ? Optional.empty()
        : ask(problem -> problem.firstFlaw(sample.input(), wanted, printed));
  }

  /** Some runtimes begin their output with a byte-order mark. */
  private static List<String> words(String output) {
    return new Line("output", 1, output.startsWith("\ufeff") ? output.substring(1) : output)
        .words();
  }

  <T> T ask(Function<JudgeProblem<I>, T> question) {
    return guarded(id, () -> question.apply(problem));
  }

  /** The failure to throw when the problem breaks its contract without throwing. */
  BreadthException fault(String what) {
    return blame(id, new FaultException(what));
  }

  private static <T> T guarded(String name, Supplier<T> call) {
    try {
      return requireNonNull(call.get(), "it gave null");
    } catch (RuntimeException | Error thrown) {
      throw blame(name, thrown);
    }
  }

  private static BreadthException blame(String name, Throwable thrown) {
    return Failures.of(thrown, "judge problem '" + name + "'");
  }
}
