package dev.breadth.grid;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.grid.CellNames;
import java.util.Optional;

/**
 * Puts a request's common question to searches of its map, and adds what the grid's options ask
 * for.
 */
final class GridAnswers {
  private final Request request;
  private final GridSetup setup;
  private final boolean wantsStraightest;
  private final boolean wantsClosest;
  private final boolean wantsDistanceMap;

  GridAnswers(Request request, GridSetup setup) {
    Question question = request.question();
    if (!question.needsTarget()) {
      setup.navigator().requireCellStates(question.name());
    }
    this.request = request;
    this.setup = setup;
    this.wantsStraightest = request.get(OwnOptions.STRAIGHTEST);
    this.wantsClosest = request.get(OwnOptions.CLOSEST);
    this.wantsDistanceMap = question.equals(Question.DISTANCES) && !request.get(CommonOptions.TREE);
  }

  Answer answer(GridSearch search, Budget budget) {
    Answer answer = find(search, budget);
    return request.wantsPicture() ? answer.drawnAs(own -> picture(search, answer, own)) : answer;
  }

  private Picture picture(GridSearch search, Answer answer, Budget budget) {
    boolean isSolved = answer.finding() instanceof Finding.Measured;
    Optional<GridSearch> routed =
        wantsClosest && answer.status() == Status.NO_ROUTE
            ? search.closest(budget)
            : Optional.of(search).filter(any -> isSolved);
    return new GridPictures(request, setup)
        .of(search, routed.map(found -> route(found, budget)), isSolved, budget);
  }

  private Answer find(GridSearch search, Budget budget) {
    if (wantsDistanceMap && !search.states().rules().starts().isEmpty()) {
      return distanceMap(search.distances(budget));
    }
    Answer answer =
        wantsStraightest ? straightest(search, budget) : request.ask(search.states(), budget);
    if (wantsClosest && answer.status() == Status.NO_ROUTE) {
      return search
          .closest(budget)
          .map(nearby -> answer.with(closest(nearby, budget)))
          .orElse(answer);
    }
    return answer;
  }

  private Answer distanceMap(DistanceMap distances) {
    CellNames names = setup.names();
    return Answer.of(
            new Finding.Depths(
                entry -> distances.forEach((cell, depth) -> entry.accept(names.name(cell), depth))))
        .laidOutAs(DistanceLayout.lines(distances, setup.navigator().cells()));
  }

  private Answer straightest(GridSearch search, Budget budget) {
    return search
        .straightest(budget)
        .fold(
            routes -> request.ask(routes.states(), budget).with(Field.of("turns", routes.turns())),
            Answer::noRoute);
  }

  private Field closest(GridSearch nearby, Budget budget) {
    return new Field("closest", Value.of(route(nearby, budget).map(setup.names()::name)));
  }

  private Route<Cell> route(GridSearch solvable, Budget budget) {
    return wantsStraightest
        ? solvable.straightest(budget).orElseThrow().path(budget)
        : solvable.path(budget).orElseThrow();
  }
}
