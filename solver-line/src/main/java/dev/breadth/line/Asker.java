package dev.breadth.line;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import java.util.List;

/** Puts one request's question to the search that suits its moves. */
record Asker(Request request, NumberLine line, List<Move> free) {
  /** Throws {@link BadInputException} if the question does not go with the moves. */
  void requireFit() {
    line.requireMoves(free);
    if (isByCost()) {
      request.requireFitForCosts();
    } else if (!free.isEmpty()
        && !List.of(Question.STEPS, Question.PATH).contains(request.question())) {
      throw new BadInputException(
          "--free goes with steps and path, not "
              + request.question().name()
              + "; give the move the cost 0 in --moves, as in x2:0");
    }
  }

  /** With free moves alone, the answer calls its cost "steps". */
  boolean isByCost() {
    return line.hasCosts() || request.options().has(CommonOptions.MAX_COST);
  }

  Answer ask(List<Long> starts, List<Long> targets, Budget budget) {
    if (isByCost()) {
      CostSearch<Long> search = line.withFree(free).cheapest(starts, targets);
      Answer answer = request.askCheapest(search, budget);
      return request.wantsPicture() && request.question().needsTarget()
          ? LinePictures.add(answer, own -> search.path(own).map(Costed::value), starts, targets)
          : answer;
    }
    if (!free.isEmpty()) {
      CheapestSearch search = line.cheapest(free, starts, targets);
      Answer answer = withFreeMoves(search, budget);
      return request.wantsPicture()
          ? LinePictures.add(
              answer, own -> search.route(own).map(CheapestSearch.Priced::route), starts, targets)
          : answer;
    }
    Search<Long> search = line.search(starts, targets);
    Answer answer = request.ask(search, budget);
    return request.wantsPicture() ? LinePictures.add(request, answer, search, targets) : answer;
  }

  private Answer withFreeMoves(CheapestSearch search, Budget budget) {

    try {
      Outcome<Finding> found =
          request.question().equals(Question.STEPS)
              ? search.cost(budget).map(Finding.Steps::new)
              : search
                  .route(budget)
                  .map(best ->
                      new Finding.Path(
                          best.cost(), best.route().map(String::valueOf), /* hasLabels= */ true));
      return found.fold(Answer::of, Answer::noRoute);
    } catch (LimitException stopped) {
      budget.proveAtLeast(stopped.reached());
      throw stopped;
    }
  }
}
