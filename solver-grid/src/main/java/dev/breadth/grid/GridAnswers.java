package dev.breadth.grid;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.grid.CellNames;
import dev.breadth.spi.grid.RouteLengths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Puts a request's common question to searches of its map, and adds what the grid's options ask
 * for.
 */
final class GridAnswers {
  private final Request request;
  private final GridSetup setup;
  private final RouteLengths lengths;
  private final boolean goesByCost;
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
    this.lengths = setup.lengths();
    this.goesByCost = setup.goesByCost();
    this.wantsStraightest = request.get(OwnOptions.STRAIGHTEST);
    this.wantsClosest = request.get(OwnOptions.CLOSEST);
    this.wantsDistanceMap = question.equals(Question.DISTANCES) && !request.get(CommonOptions.TREE);
  }

  Answer answer(GridSearch search, Budget budget) {
    Answer answer;
    try {
      answer = notingRounding(find(search, budget));
    } catch (LimitException stopped) {
      budget.proveAtLeast(budget.lowerBound().max(search.lowerBound(goesByCost)));
      throw stopped;
    }
    return drawn(search, answer);
  }

  private Answer drawn(GridSearch search, Answer answer) {
    return request.wantsPicture() ? answer.drawnAs(own -> picture(search, answer, own)) : answer;
  }

  private Picture picture(GridSearch search, Answer answer, Budget budget) {
    boolean isSolved = hasRoute(answer);
    Optional<GridSearch> routed =
        wantsClosest && answer.status() == Status.NO_ROUTE
            ? search.closest(budget)
            : Optional.of(search).filter(_ -> isSolved);
    return new GridPictures(request, setup)
        .of(search, routed.map(found -> route(found, budget)), isSolved, budget);
  }

  private boolean hasRoute(Answer answer) {
    return request.question().needsTarget() && answer.status() == Status.SOLVED;
  }

  private Answer find(GridSearch search, Budget budget) {
    if (wantsDistanceMap && !search.states().rules().starts().isEmpty()) {
      return goesByCost
          ? costMap(search.cheapest().distances(budget))
          : distanceMap(search.distances(budget));
    }
    Answer answer = wantsStraightest ? straightest(search, budget) : ask(search, budget);
    if (hasRoute(answer)) {
      return lengths.addTo(answer, () -> route(search, budget), Set.of(), budget);
    }
    if (wantsClosest && answer.status() == Status.NO_ROUTE) {
      return search
          .closest(budget)
          .map(nearby -> answer.with(closest(nearby, budget)))
          .orElse(answer);
    }
    return answer;
  }

  private Answer ask(GridSearch search, Budget budget) {
    return goesByCost
        ? request.askCheapest(search.costedStates(), budget)
        : request.ask(search.states(), budget);
  }

  private Answer costMap(Costs<Cell> costs) {
    CellNames names = setup.names();
    return Answer.of(
            new Finding.CostList(entry ->
                costs.forEach(
                    (cell, units) -> entry.accept(names.name(cell), costs.unit().toCost(units)))))
        .laidOutAs(DistanceLayout.lines(costs, setup.navigator().cells()));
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
            routes ->
                (goesByCost
                        ? request.askCheapest(routes.cheapest(search.costedStates()), budget)
                        : request.ask(routes.shortest(search.states().rules()), budget))
                    .with(Field.of("turns", routes.turns())),
            Answer::noRoute);
  }

  private Field closest(GridSearch nearby, Budget budget) {
    Value.Group route = (Value.Group) Value.of(route(nearby, budget).map(setup.names()::name));
    List<Field> fields = new ArrayList<>(route.fields());
    if (goesByCost) {
      fields.add(
          0, new Field("cost", new Value.Decimal(nearby.cheapest().cost(budget).orElseThrow())));
    }
    return new Field("closest", new Value.Group(fields));
  }

  private Route<Cell> route(GridSearch solvable, Budget budget) {
    return wantsStraightest
        ? solvable.straightest(budget).orElseThrow().path(budget)
        : solvable.path(budget).orElseThrow();
  }

  /** The terrain rounds its costs before any search sees them. */
  private Answer notingRounding(Answer answer) {
    return setup.navigator().terrain().hasRoundedCosts() ? answer.withRoundedCosts() : answer;
  }
}
