package dev.breadth.line;

import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;

/** {@code breadth line}. */
public final class LineSolver implements Solver {
  private static final Option<Long> FROM =
      Option.single("--from", "N", "Start.", Parsers.whole(0, 100000)).required();
  private static final Option<Long> TO =
      Option.single("--to", "N", "Target.", Parsers.whole(0, 100000)).orElse(0L);

  @Override
  public String id() {
    return "line";
  }

  @Override
  public String summary() {
    return "Fewest moves between two numbers.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(FROM, TO);
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Pairs.class);
  }

  @Override
  public Cases cases(Request request) {
    if (request.options().has(FROM)) {
      return Cases.one(budget -> request.ask(search(request.get(FROM), request.get(TO)), budget));
    }
    return Cases.eachPair(
        request.read(Pairs.class),
        (pair, budget) ->
            request.ask(search(Long.parseLong(pair.from()), Long.parseLong(pair.to())), budget));
  }

  private static Search<Long> search(long from, long to) {
    return Search.of(
        Rules.<Long>of(
            from,
            (at, moves) -> {
              if (at > 0) {
                moves.add("-1", at - 1);
              }
              if (at < to) {
                moves.add("+1", at + 1);
                moves.add("*2", 2 * at);
              }
            },
            at -> at == to));
  }
}
