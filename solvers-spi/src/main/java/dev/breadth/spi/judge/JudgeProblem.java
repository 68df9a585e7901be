package dev.breadth.spi.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A contest problem: its layout and limits, its answer, and ways to make and shrink its inputs. It
 * is a service: list it in {@code META-INF/services/dev.breadth.spi.judge.JudgeProblem}.
 *
 * <p>Only {@link #read} has to know the limits. Every made or shrunk input is written and read back
 * before a program sees it, and one that is refused is dropped. Methods are called from many
 * threads, and must depend on nothing but their arguments.
 *
 * @param <I> one whole input, immutable
 */
public interface JudgeProblem<I> {
  /** The name that users type, such as {@code boj-1697}. */
  String id();

  /** One line for {@code judge --list}. */
  String summary();

  /**
   * Reads one input. Words that are left over are refused by the caller.
   *
   * @throws BadInputException if it is malformed or outside the limits
   */
  I read(Tokens tokens);

  /** The input as a judge would send it, each line ending in {@code \n}. */
  String write(I input);

  /** The lines that the judge expects. */
  List<String> answer(I input, Budget budget);

  /**
   * Boundary values and awkward shapes, all within the limits. The smallest input comes first, and
   * the largest ones last.
   */
  List<Supplier<I>> edgeCases();

  /** An input of the size that the dice call for. */
  I random(Dice dice);

  /** Inputs that are simpler than this one, the boldest cuts first; see {@link Cuts}. */
  List<Supplier<I>> smaller(I input);

  /**
   * What is wrong with a program's output, if anything. Override it where several answers are
   * right.
   *
   * @param expected the words of {@link #answer}
   * @param actual the words that the program printed
   */
  default Optional<String> firstFlaw(I input, List<String> expected, List<String> actual) {
    return Flaws.firstDifference(expected, actual);
  }

  /** Lines that show why the answer is right, such as a route drawn on the map. */
  default List<String> explain(I input, Budget budget) {
    return List.of();
  }
}
