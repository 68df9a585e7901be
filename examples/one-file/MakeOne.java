import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** The fewest moves from N to 1, where a move divides by 3 or by 2 exactly, or takes 1 away. */
public class MakeOne implements JudgeProblem<Integer> {
  private static final int MOST = 1_000_000;

  public String id() { return "make-one"; }

  public String summary() { return "Fewest moves from N to 1 by /3, /2 and -1."; }

  public Integer read(Tokens tokens) { return tokens.number("N", 1, MOST); }

  public String write(Integer n) { return n + "\n"; }

  public List<String> answer(Integer n, Budget budget) {
    Rules<Integer> rules =
        Rules.of(
            n,
            (at, moves) -> {
              if (at % 3 == 0) moves.add("/3", at / 3);
              if (at % 2 == 0) moves.add("/2", at / 2);
              if (at > 1) moves.add("-1", at - 1);
            },
            at -> at == 1);
    return List.of(Search.of(rules).steps(budget).orElseThrow().toString());
  }

  /** Dividing whenever one can goes wrong first at 10. */
  public List<Supplier<Integer>> edgeCases() { return Cuts.each(List.of(1, 2, 10, MOST), n -> n); }

  public Integer random(Dice dice) { return dice.size(1, 30, MOST); }

  public List<Supplier<Integer>> smaller(Integer n) { return Cuts.each(Cuts.below(n, 1), m -> m); }
}
