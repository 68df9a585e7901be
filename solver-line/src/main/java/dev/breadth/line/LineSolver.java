package dev.breadth.line;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.Cases;
import dev.breadth.spi.Request;
import dev.breadth.spi.Solver;
import dev.breadth.spi.StateList;
import dev.breadth.spi.input.Pairs;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code breadth line}. */
public final class LineSolver implements Solver {
  private static final Function<String, Long> POSITION =
      Parsers.whole(Long.MIN_VALUE, Long.MAX_VALUE);

  private static final StateList FROM =
      StateList.of("--from", "N", "A start. Without one, the input has an N K pair a line.");
  private static final StateList TO = StateList.of("--to", "K", "A target.");
  private static final Option<List<Move>> MOVES =
      Option.single(
              "--moves",
              "LIST",
              "Any of +k, -k, *k, /k (exact only) and *a+b; x may stand for *. A cost may follow a"
                  + " colon, as in x2:5. Default: -1,+1,*2.",
              Move::parseAll)
          .orElse(NumberLine.DEFAULT.moves());
  private static final Option<List<List<Move>>> FREE =
      Option.repeated(
          "--free", "LIST", "These moves cost nothing; for steps and path.", Move::parseAll);
  private static final Option<Long> MIN =
      Option.single("--min", "N", "The least position. Default: 0.", POSITION)
          .orElse(NumberLine.DEFAULT.min());
  private static final Option<Long> MAX =
      Option.single("--max", "N", "The greatest position. Default: 10^18.", POSITION)
          .orElse(NumberLine.DEFAULT.max());

  @Override
  public String id() {
    return "line";
  }

  @Override
  public String summary() {
    return "Fewest moves between two numbers.";
  }

  @Override
  public List<String> examples() {
    return List.of(
        "breadth line path --from 5 --to 17",
        "echo 5 17 | breadth line",
        "breadth line path --from 2 --to 162 --moves=x2,x10+1",
        "breadth line --from 1 --to 16 --moves=+1:2,x2:3");
  }

  @Override
  public List<Option<?>> options() {
    return List.of(
        FROM.option(), TO.option(), FROM.fileOption(), TO.fileOption(), MOVES, FREE, MIN, MAX);
  }

  @Override
  public List<Class<?>> reads() {
    return List.of(Pairs.class);
  }

  @Override
  public Cases cases(Request request) {
    NumberLine line =
        NumberLine.DEFAULT.withMoves(request.get(MOVES)).within(request.get(MIN), request.get(MAX));
    List<Move> free = new ArrayList<>();
    request.get(FREE).forEach(free::addAll);
    Asker asker = new Asker(request, line, free);
    asker.requireFit();
    return cases(request, asker).withCosts(asker.isByCost());
  }

  private static Cases cases(Request request, Asker asker) {
    if (!FROM.isGiven(request) && !TO.isGiven(request)) {
      return Cases.eachPair(
          request.read(Pairs.class),
          (pair, budget) ->
              asker.ask(List.of(position(pair.from())), List.of(position(pair.to())), budget));
    }
    if (request.file().isPresent()) {
      throw new BadInputException(
          "give either --from and --to, or a file of pairs such as "
              + request.fileName()
              + ", not both");
    }
    List<Long> starts = FROM.resolve(request, LineSolver::position);
    List<Long> targets = TO.resolve(request, LineSolver::position);
    if (starts.isEmpty() || (targets.isEmpty() && request.question().needsTarget())) {
      throw new BadInputException(
          request.question().name()
              + " needs "
              + (starts.isEmpty() ? "a start: give --from N" : "a target: give --to K"));
    }
    return Cases.one(budget -> asker.ask(starts, targets, budget));
  }

  private static long position(String word) {
    try {
      return Long.parseLong(word.strip());
    } catch (NumberFormatException notWhole) {
      throw new BadInputException(
          BadInputException.quote(word)
              + " is no position; expected a whole number that fits 64 bits",
          notWhole);
    }
  }
}
