package dev.breadth.line;

import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Question;
import dev.breadth.spi.Solver;
import dev.breadth.spi.contract.Example;
import dev.breadth.spi.contract.SolverContract;
import dev.breadth.spi.input.Pair;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.input.Series;
import java.util.List;

final class LineContractTest extends SolverContract {
  @Override
  protected Solver solver() {
    return new LineSolver();
  }

  @Override
  protected int enoughStates() {
    return 3_000;
  }

  @Override
  protected List<Example> examples() {
    List<Pair> pairs =
        List.of(new Pair("pairs", 1, List.of("5", "17")), new Pair("pairs", 2, List.of("9", "2")));
    return List.of(
        Example.of("--from 5 --to 17").followingRules(hideAndSeek(5, 17, Long.MAX_VALUE)).steps(4),
        Example.of("--from 0 --to 0 --max 9").followingRules(hideAndSeek(0, 0, 9)).steps(0),
        Example.of("--from 1 --to 63 --max 63").followingRules(hideAndSeek(1, 63, 63)).steps(8),
        Example.of("--max 40")
            .reading(Pairs.class, () -> Pairs.from(Series.of(pairs)))
            .followingRules(hideAndSeek(5, 17, 40), hideAndSeek(9, 2, 40))
            .steps(4, 7),
        Example.of("--from 2 --to 162 --moves=*2,*10+1 --max 9999")
            .followingRules(appending(162))
            .steps(4),
        Example.of("--from 2 --to 42 --moves=*2,*10+1 --max 9999")
            .followingRules(appending(42))
            .steps(2),
        Example.of("--from 2 --to 43 --moves=*2,*10+1 --max 9999")
            .followingRules(appending(43))
            .noRoute(),
        Example.of("--from 5 --to 17 --moves=-1:1,+1:1,*2:10")
            .followingRules(priced(5, 17, 1, 1, 10))
            .cost(12),
        Example.of("--from 3 --to 50 --moves=-1:0.1,+1:0.2,*2:0.3")
            .followingRules(priced(3, 50, 0.1, 0.2, 0.3))
            .cost(1.4),
        Example.of("--from 9 --to 40 --moves=-1,+1,*2:3 --free -1")
            .followingRules(priced(9, 40, 0, 1, 3))
            .cost(7),
        Example.of("--from 5 --to 17 --free *2")
            .declining(Question.COUNT, Question.ORDER)
            .steps(2));
  }

  private static Rules<Long> hideAndSeek(long from, long to, long max) {
    return Rules.of(
        from,
        (at, moves) -> {
          offer(moves, "-1", at - 1, max);
          offer(moves, "+1", at + 1, max);
          offer(moves, "*2", at * 2, max);
        },
        at -> at == to);
  }

  private static Rules<Long> priced(long from, long to, double down, double up, double twice) {
    return Rules.of(
        from,
        (at, moves) -> {
          if (at > 0) {
            moves.add("-1", at - 1, down);
          }
          moves.add("+1", at + 1, up);
          moves.add("*2", at * 2, twice);
        },
        at -> at == to);
  }

  private static Rules<Long> appending(long to) {
    return Rules.of(
        2L,
        (at, moves) -> {
          offer(moves, "*2", at * 2, 9999);
          offer(moves, "*10+1", at * 10 + 1, 9999);
        },
        at -> at == to);
  }

  private static void offer(Moves<Long> moves, String label, long to, long max) {
    if (to >= 0 && to <= max) {
      moves.add(label, to);
    }
  }
}
