package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.Case;
import dev.breadth.spi.Request;
import dev.breadth.spi.input.Pair;
import java.util.Optional;

/** One line of {@code --pairs}. Its names are looked up as it is read; its search runs later. */
final class PairCase implements Case {
  private final Pair pair;
  private final Case work;

  PairCase(Request request, Network network, VertexLookup lookup, Pair pair) {
    this.pair = pair;
    this.work = plan(request, network, lookup, pair);
  }

  private static Case plan(Request request, Network network, VertexLookup lookup, Pair pair) {
    try {
      int start = lookup.require(pair.from());
      int target = lookup.require(pair.to());
      return budget -> ask(request, network.between(start, target), budget);
    } catch (BadInputException wrong) {
      return budget -> {
        throw wrong; // It spoils this case alone.
      };
    }
  }

  /** Answers one pair of starts and targets, with its picture if that is wanted. */
  static Answer ask(Request request, Search<Integer> search, Budget budget) {
    Answer answer = request.ask(search, budget);
    return request.wantsPicture() ? GraphPictures.add(request, answer, search) : answer;
  }

  @Override
  public Answer answer(Budget budget) {
    return work.answer(budget);
  }

  @Override
  public Optional<Pair> pair() {
    return Optional.of(pair);
  }
}
