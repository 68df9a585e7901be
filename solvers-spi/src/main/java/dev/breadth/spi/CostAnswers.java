package dev.breadth.spi;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Answers the common questions with any search by cost. */
final class CostAnswers {
  private CostAnswers() {}

  static void requireFit(Question question, Options options) {
    if (question.equals(Question.ORDER) || question.equals(Question.LAYERS)) {
      throw new BadInputException(
          "'"
              + question.name()
              + "' counts moves, so it has no answer with costs; ask for distances");
    }
    if (options.has(CommonOptions.MAX_DEPTH)) {
      throw new BadInputException(
          CommonOptions.MAX_DEPTH
              + " counts moves, so it does not go with costs; give "
              + CommonOptions.MAX_COST);
    }
  }

  static <S> Answer answer(
      Question question, Options options, CostSearch<S> search, Budget budget) {
    requireFit(question, options);
    Answer answer = Answer.of(find(question, options, search, budget));
    return search.hasRounded() ? answer.withRoundedCosts() : answer;
  }

  private static <S> Finding find(
      Question question, Options options, CostSearch<S> search, Budget budget) {
    Rules<S> rules = search.rules();
    if (rules.obstacle().equals(Optional.of(NoRoute.START_BLOCKED))) {
      return new Finding.None(NoRoute.START_BLOCKED);
    }
    return switch (question.name()) {
      case "steps" -> search.cost(budget).fold(Finding.Cost::new, Finding.None::new);
      case "path" -> cheapest(search.path(budget), route -> CommonAnswers.path(rules, route));
      case "paths" ->
          cheapest(
              search.paths(options.get(CommonOptions.LIMIT), budget),
              routes -> CommonAnswers.paths(rules, routes));
      case "count" ->
          cheapest(search.count(budget), count -> new Finding.Count(count.steps(), count.count()));
      case "distances" ->
          options.get(CommonOptions.TREE) ? tree(search, budget) : distances(search, budget);
      default -> throw CommonAnswers.unanswered(question);
    };
  }

  private static <T> Finding cheapest(
      Outcome<Costed<T>> outcome, Function<T, Finding.Measured> routes) {
    return outcome.fold(
        found -> new Finding.Cheapest(found.cost(), routes.apply(found.value())),
        Finding.None::new);
  }

  private static <S> Finding tree(CostSearch<S> search, Budget budget) {
    List<Costed<Visit<S>>> visits = search.tree(budget);
    return new Finding.CostTree(
        new Finding.Tree<>(Views.map(visits, Costed::value), search.rules()::name),
        Views.map(visits, Costed::cost));
  }

  private static <S> Finding distances(CostSearch<S> search, Budget budget) {
    Rules<S> rules = search.rules();
    Costs<S> costs = search.distances(budget);
    CostUnit unit = costs.unit();
    return new Finding.CostList(entry ->
        costs.forEach((state, units) -> entry.accept(rules.name(state), unit.toCost(units))));
  }
}
