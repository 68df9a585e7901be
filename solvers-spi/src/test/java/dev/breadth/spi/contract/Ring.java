package dev.breadth.spi.contract;

import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.Request;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;
import java.util.stream.IntStream;

/** A sound solver: hops of 1, 2 and 5 around a ring of 40. Wrong ones override a part of it. */
public class Ring implements RulesSolver {
  static final Option<Integer> TO =
      Option.single("--to", "N", "The target.", Parsers.integer(0, 99)).required();

  @Override
  public String id() {
    return "ring";
  }

  @Override
  public String summary() {
    return "Hops around a ring.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(TO);
  }

  @Override
  public Rules<Integer> rules(Request request) {
    return rulesTo(request.get(TO));
  }

  static Rules<Integer> rulesTo(int target) {
    return Rules.of(
        0,
        (at, moves) -> IntStream.of(1, 2, 5).forEach(hop -> moves.add("+" + hop, (at + hop) % 40)),
        at -> at == target);
  }
}
