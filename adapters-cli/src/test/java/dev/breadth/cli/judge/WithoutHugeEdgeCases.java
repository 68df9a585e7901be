package dev.breadth.cli.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A problem whose edge cases end before the first of hundreds of kilobytes, to keep tests quick.
 */
record WithoutHugeEdgeCases<I>(JudgeProblem<I> whole) implements JudgeProblem<I> {
  private static final int HUGE = 100_000;

  @Override
  public List<Supplier<I>> edgeCases() {
    return whole.edgeCases().stream()
        .takeWhile(input -> write(input.get()).length() < HUGE)
        .toList();
  }

  @Override
  public String id() {
    return whole.id();
  }

  @Override
  public String summary() {
    return whole.summary();
  }

  @Override
  public I read(Tokens tokens) {
    return whole.read(tokens);
  }

  @Override
  public String write(I input) {
    return whole.write(input);
  }

  @Override
  public List<String> answer(I input, Budget budget) {
    return whole.answer(input, budget);
  }

  @Override
  public I random(Dice dice) {
    return whole.random(dice);
  }

  @Override
  public List<Supplier<I>> smaller(I input) {
    return whole.smaller(input);
  }

  @Override
  public Optional<String> firstFlaw(I input, List<String> expected, List<String> actual) {
    return whole.firstFlaw(input, expected, actual);
  }
}
