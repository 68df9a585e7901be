package example.jugs;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;

/** Two unmarked jugs, a tap and a drain: get an exact amount into either jug. */
public final class WaterJugs implements RulesSolver {
  private static final Option<Integer> A = liters("--a", "What jug A holds. Default: 3.").orElse(3);
  private static final Option<Integer> B = liters("--b", "What jug B holds. Default: 5.").orElse(5);
  private static final Option<Integer> GOAL =
      liters("--goal", "What to measure. Default: 4.").orElse(4);

  /** The liters now in each jug. */
  record Jugs(int a, int b) {
    @Override
    public String toString() {
      return a + "," + b;
    }
  }

  private static Option.Single<Integer> liters(String name, String help) {
    return Option.single(name, "LITERS", help, Parsers.integer(0, 1_000_000));
  }

  @Override
  public String id() {
    return "jugs";
  }

  @Override
  public String summary() {
    return "Measure an amount of water with two jugs.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(A, B, GOAL);
  }

  @Override
  public Rules<Jugs> rules(Request request) {
    int fullA = request.get(A);
    int fullB = request.get(B);
    int goal = request.get(GOAL);
    return Rules.of(
        new Jugs(0, 0),
        (now, moves) -> {
          int intoB = Math.min(now.a(), fullB - now.b());
          int intoA = Math.min(now.b(), fullA - now.a());
          moves.add("fill-A", new Jugs(fullA, now.b()));
          moves.add("fill-B", new Jugs(now.a(), fullB));
          moves.add("empty-A", new Jugs(0, now.b()));
          moves.add("empty-B", new Jugs(now.a(), 0));
          moves.add("A-to-B", new Jugs(now.a() - intoB, now.b() + intoB));
          moves.add("B-to-A", new Jugs(now.a() + intoA, now.b() - intoA));
        },
        now -> now.a() == goal || now.b() == goal);
  }
}
