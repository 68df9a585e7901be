package dev.breadth.line.judge;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.judge.Cuts;
import dev.breadth.spi.judge.Dice;
import dev.breadth.spi.judge.JudgeProblem;
import dev.breadth.spi.judge.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** What the four problems on {@link Chase} share: all but their answers. */
abstract class ChaseProblem implements JudgeProblem<Chase> {
  private static final int SMALL = 60;

  @Override
  public Chase read(Tokens tokens) {
    return new Chase(tokens.number("N", 0, Chase.FARTHEST), tokens.number("K", 0, Chase.FARTHEST));
  }

  @Override
  public String write(Chase chase) {
    return chase.from() + " " + chase.to() + "\n";
  }

  @Override
  public List<Supplier<Chase>> edgeCases() {
    int end = Chase.FARTHEST;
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
    return Cuts.each(List.of(pairs), pair -> new Chase(pair[0], pair[1]));
  }

  @Override
  public Chase random(Dice dice) {
    int ceiling = dice.ceiling(SMALL, Chase.FARTHEST);
    int to = dice.between(dice.chance(50) ? 0 : ceiling / 2, ceiling);
    // Going down is all -1, so most inputs go up.
    return new Chase(dice.between(0, dice.pick(List.of(ceiling, to, to / 2, to / 8))), to);
  }

  @Override
  public List<Supplier<Chase>> smaller(Chase chase) {
    return Cuts.map(
        Cuts.ofNumbers(List.of(chase.from(), chase.to())),
        pair -> new Chase(pair.get(0), pair.get(1)));
  }

  @Override
  public List<String> explain(Chase chase, Budget budget) {
    return Walks.drawn(chase.search().path(budget).orElseThrow());
  }
}
