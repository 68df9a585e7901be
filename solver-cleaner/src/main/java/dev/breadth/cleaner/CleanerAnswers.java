package dev.breadth.cleaner;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.grid.CellNames;
import dev.breadth.spi.grid.RouteLengths;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Puts a question to a cleaner, and words the answer with the user's names for cells. */
final class CleanerAnswers {
  private final Question question;
  private final boolean wantsPicture;
  private final ChoreSettings settings;
  private final Grid grid;
  private final Chore chore;
  private final CellNames names;
  private final CellNames stopNames;
  private final RouteLengths lengths;

  /** Whether the answer depends on which of the cheapest walks is taken. */
  private final boolean needsWalk;

  CleanerAnswers(Request request, ChoreSettings settings, Grid grid, Chore chore) {
    this.question = request.question();
    this.wantsPicture = request.wantsPicture();
    this.settings = settings;
    this.grid = grid;
    this.chore = chore;
    this.names = settings.grids().names(grid);
    this.stopNames = settings.grids().targetNames(grid);
    this.lengths = settings.grids().lengths(grid, chore.terrain());
    this.needsWalk = question.equals(Question.PATH) || wantsPicture || lengths.areWanted();
  }

  Answer answer(Budget budget) {
    Cleaner cleaner = Cleaner.of(chore, budget);
    Optional<Outcome<Plan>> planned =
        question.equals(Question.COUNT)
            ? Optional.empty()
            : Optional.of(needsWalk ? cleaner.plan() : cleaner.cheapestPlan());
    planned.ifPresent(_ -> budget.wrapUp()); // Tracing a walk on a large map takes a while.
    Answer answer =
        planned.isEmpty()
            ? cleaner.costedCount().fold(count -> count(count, cleaner), Answer::noRoute)
            : planned.get().fold(this::plan, Answer::noRoute);
    if (wantsPicture) {
      answer =
          answer.drawnAs(own -> {
            Outcome<Plan> plan = planned.orElseGet(() -> Cleaner.of(chore, own).plan());
            own.wrapUp();
            Optional<Walk> walk =
                plan.fold(best -> Optional.of(best.walk()), _ -> Optional.empty());
            return WalkPicture.of(chore, walk, cleaner.unreachable(), settings, grid);
          });
    }
    answer = chore.terrain().hasRoundedCosts() ? answer.withRoundedCosts() : answer;
    return cleaner.unreachable().isEmpty()
        ? answer
        : answer.with(stops("unreachable", cleaner.unreachable()));
  }

  private Answer count(Costed<RouteCount> count, Cleaner cleaner) {
    Answer answer =
        measured(count.cost(), new Finding.Count(count.value().steps(), count.value().count()));
    return lengths.areWanted() ? withLengths(answer, cleaner.path().orElseThrow()) : answer;
  }

  private Answer measured(BigDecimal cost, Finding.Measured walks) {
    return Answer.of(settings.hasCosts() ? new Finding.Cheapest(cost, walks) : walks);
  }

  private Answer plan(Plan plan) {
    if (plan.interruption().isPresent()) {
      return bestSoFar(plan, plan.interruption().get());
    }
    if (question.equals(Question.STEPS)) {
      Answer answer =
          Answer.of(
              settings.hasCosts()
                  ? new Finding.Cost(plan.cost())
                  : new Finding.Steps(plan.steps()));
      return lengths.areWanted() ? withLengths(answer, plan.walk()) : answer;
    }
    Walk walk = plan.walk();
    Finding.Path path =
        new Finding.Path(plan.steps(), walk.route().map(names::name), /* hasLabels= */ true);
    return withLengths(measured(plan.cost(), path).with(stops("visits", walk.visits())), walk);
  }

  private Answer bestSoFar(Plan plan, LimitException limit) {
    Answer answer =
        Answer.failure(limit)
            .with(
                new Field("best", new Value.Decimal(plan.cost())),
                new Field("lowerBound", new Value.Decimal(plan.costBound())));
    if (question.equals(Question.STEPS)) {
      return answer;
    }
    Walk walk = plan.walk();
    return withLengths(
        answer.with(
            new Field("states", Value.ofTexts(walk.route().map(names::name).states())),
            new Field("moves", Value.ofTexts(walk.route().moves())),
            stops("visits", walk.visits())),
        walk);
  }

  /** As for the walk, no budget applies. */
  private Answer withLengths(Answer answer, Walk walk) {
    return lengths.areWanted()
        ? lengths.addTo(answer, walk::route, chore.haltsAlong(walk), Budget.unlimited())
        : answer;
  }

  private Field stops(String name, List<Cell> cells) {
    return new Field(name, Value.ofTexts(Views.map(cells, stopNames::name)));
  }
}
