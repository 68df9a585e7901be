package fixture;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** Judge problems for jars, sound and flawed. */
public final class Problems {
  public static class LastDigit implements JudgeProblem<Integer> {
    public String id() {
      return "last-digit";
    }

    public String summary() {
      return "The last digit of a number.";
    }

    public Integer read(Tokens tokens) {
      return tokens.number("N", 0, 1_000);
    }

    public String write(Integer number) {
      return number + "\n";
    }

    public List<String> answer(Integer number, Budget budget) {
      return List.of(Integer.toString(number % 10));
    }

    public List<Supplier<Integer>> edgeCases() {
      return List.of(() -> 0, () -> 1_000);
    }

    public Integer random(Dice dice) {
      return dice.size(0, 20, 1_000);
    }

    public List<Supplier<Integer>> smaller(Integer number) {
      return Cuts.each(Cuts.below(number, 0), less -> less);
    }
  }

  public static class TakesBuiltInId extends LastDigit {
    public String id() {
      return "boj-1697";
    }
  }

  public static class Twin extends LastDigit {}

  public static class ThrowingId extends LastDigit {
    public String id() {
      throw new IllegalStateException("no id");
    }
  }

  public static class NullSummary extends LastDigit {
    public String summary() {
      return null;
    }
  }
}
