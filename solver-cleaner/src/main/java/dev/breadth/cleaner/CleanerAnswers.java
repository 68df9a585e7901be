package dev.breadth.cleaner;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.Question;
import dev.breadth.spi.Request;
import dev.breadth.spi.grid.CellNames;
import java.util.List;
import java.util.Optional;

/** Puts a question to a cleaner, and words the answer with the user's names for cells. */
final class CleanerAnswers {
  private final Question question;
  private final CellNames names;
  private final Optional<Floor> floorToDraw;

  CleanerAnswers(Request request, ChoreSettings settings, Grid grid) {
    this.question = request.question();
    this.names = settings.names(grid);
    this.floorToDraw =
        request.wantsPicture() ? Optional.of(settings.floor(grid)) : Optional.empty();
  }

  Answer answer(Chore chore, Budget budget) {
    Cleaner cleaner = Cleaner.of(chore, budget);
    Optional<Outcome<Plan>> planned =
        question.equals(Question.COUNT) ? Optional.empty() : Optional.of(cleaner.plan());
    planned.ifPresent(plan -> budget.wrapUp()); // Tracing a walk on a large map takes a while.
    Answer answer =
        planned.isEmpty()
            ? cleaner.count().fold(CleanerAnswers::count, Answer::noRoute)
            : planned.get().fold(this::plan, Answer::noRoute);
    if (floorToDraw.isPresent()) {
      answer =
          answer.drawnAs(
              own -> {
                Outcome<Plan> plan = planned.orElseGet(() -> Cleaner.of(chore, own).plan());
                own.wrapUp();
                Optional<Walk> walk =
                    plan.fold(best -> Optional.of(best.walk()), reason -> Optional.empty());
                return WalkPicture.of(chore, walk, cleaner.unreachable(), floorToDraw.get(), names);
              });
    }
    return cleaner.unreachable().isEmpty()
        ? answer
        : answer.with(cells("unreachable", cleaner.unreachable()));
  }

  private static Answer count(RouteCount count) {
    return Answer.of(new Finding.Count(count.steps(), count.count()));
  }

  private Answer plan(Plan plan) {
    if (plan.interruption().isPresent()) {
      return bestSoFar(plan, plan.interruption().get());
    }
    if (question.equals(Question.STEPS)) {
      return Answer.of(new Finding.Steps(plan.steps()));
    }
    Walk walk = plan.walk();
    return Answer.of(
            new Finding.Path(plan.steps(), walk.route().map(names::name), /* hasLabels= */ true))
        .with(cells("visits", walk.visits()));
  }

  private Answer bestSoFar(Plan plan, LimitException limit) {
    Answer answer =
        Answer.failure(limit)
            .with(Field.of("best", plan.steps()), Field.of("lowerBound", plan.lowerBound()));
    if (question.equals(Question.STEPS)) {
      return answer;
    }
    Walk walk = plan.walk();
    return answer.with(
        cells("states", walk.route().states()),
        new Field("moves", Value.ofTexts(walk.route().moves())),
        cells("visits", walk.visits()));
  }

  private Field cells(String name, List<Cell> cells) {
    return new Field(name, Value.ofTexts(Views.map(cells, names::name)));
  }
}
