package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** What the four problems on {@link NumberPair} share: all but their answers. */
abstract class DoublingProblem implements JudgeProblem<NumberPair> {
  private static final int SMALL = 60;

  @Override
  public NumberPair read(Tokens tokens) {
    return new NumberPair(
        tokens.number("N", 0, NumberPair.FARTHEST), tokens.number("K", 0, NumberPair.FARTHEST));
  }

  @Override
  public String write(NumberPair pair) {
    return pair.from() + " " + pair.to() + "\n";
  }

  @Override
  public List<Supplier<NumberPair>> edgeCases() {
    int end = NumberPair.FARTHEST;
    int[][] pairs = {
      {0, 0},
      {0, 1},
      {1, 0},
      {1, 1},
      {0, 2},
      {1, 2}, // Doubling 0 stays put, and 1 has two ways to 2.
      {1, 4},
      {4, 2},
      {9, 0},
      {4, 6},
      {4, 7},
      {1, 15},
      {3, 10}, // Going back, before or after doubling.
      {end, end},
      {end - 1, end},
      {end, end - 1},
      {end / 2, end},
      {end / 2, end - 1},
      {end / 2 + 1, end},
      {1, 65_535},
      {1, 65_536},
      {0, 27_853}, // It has 68 shortest routes.
      {0, end - 1},
      {0, end},
      {end, 0}
    };
    return Cuts.each(List.of(pairs), ends -> new NumberPair(ends[0], ends[1]));
  }

  @Override
  public NumberPair random(Dice dice) {
    int ceiling = dice.ceiling(SMALL, NumberPair.FARTHEST);
    int to = dice.between(dice.chance(50) ? 0 : ceiling / 2, ceiling);
    // Going down is all -1, so most inputs go up.
    return new NumberPair(dice.between(0, dice.pick(List.of(ceiling, to, to / 2, to / 8))), to);
  }

  @Override
  public List<Supplier<NumberPair>> smaller(NumberPair pair) {
    return Cuts.map(
        Cuts.ofNumbers(List.of(pair.from(), pair.to())),
        ends -> new NumberPair(ends.get(0), ends.get(1)));
  }

  @Override
  public List<String> explain(NumberPair pair, Budget budget) {
    return Walks.drawn(pair.search().path(budget).orElseThrow());
  }
}
