package dev.breadth.spi;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.RouteBoards;
import dev.breadth.domain.rules.RouteCheck;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.spi.option.Options;
import java.util.Optional;
import java.util.function.Function;

/** Answers the seven common questions with any search. */
final class CommonAnswers {
  private CommonAnswers() {}

  static <S> Answer answer(Question question, Options options, Search<S> search, Budget budget) {
    if (question.equals(Question.STEPS)) {
      return answer(search.steps(budget), Finding.Steps::new);
    }
    Rules<S> rules = search.rules();
    if (!question.needsTarget() && rules.obstacle().equals(Optional.of(NoRoute.START_BLOCKED))) {
      return Answer.noRoute(NoRoute.START_BLOCKED);
    }
    return switch (question.name()) {
      case "path" -> answer(search.path(budget), route -> path(rules, route));
      case "paths" ->
          answer(
              search.paths(options.get(CommonOptions.LIMIT), budget),
              routes -> paths(rules, routes));
      case "count" ->
          answer(search.count(budget), count -> new Finding.Count(count.steps(), count.count()));
      case "order" -> Answer.of(new Finding.Order(Views.map(search.order(budget), rules::name)));
      case "layers" -> Answer.of(new Finding.Layers(search.layers(budget)));
      case "distances" ->
          Answer.of(
              options.get(CommonOptions.TREE) ? tree(search, budget) : depths(search, budget));
      default -> throw unanswered(question);
    };
  }

  static FaultException unanswered(Question question) {
    return new FaultException(
        "it lists the question '" + question.name() + "' but does not answer it");
  }

  private static <T> Answer answer(Outcome<T> outcome, Function<T, Finding> finding) {
    return Answer.of(outcome.fold(finding, Finding.None::new));
  }

  static <S> Finding.Measured path(Rules<S> rules, Route<S> route) {
    requireLegal(rules, route);
    return new Finding.Path(
        route.steps(), route.map(rules::name), rules.hasLabels(), RouteBoards.along(route, rules));
  }

  static <S> Finding.Measured paths(Rules<S> rules, Routes<S> routes) {
    routes.routes().forEach(route -> requireLegal(rules, route));
    return new Finding.Paths(
        routes.steps(),
        routes.map(rules::name),
        rules.hasLabels(),
        routes.routes().stream().map(route -> RouteBoards.along(route, rules)).toList());
  }

  private static <S> Finding tree(Search<S> search, Budget budget) {
    return new Finding.Tree<>(search.tree(budget), search.rules()::name);
  }

  private static <S> Finding depths(Search<S> search, Budget budget) {
    Rules<S> rules = search.rules();
    Distances<S> distances = search.distances(budget);
    return new Finding.Depths(
        entry -> distances.forEach((state, depth) -> entry.accept(rules.name(state), depth)));
  }

  private static <S> void requireLegal(Rules<S> rules, Route<S> route) {
    Optional<String> flaw = RouteCheck.firstFlaw(rules, route);
    if (flaw.isPresent()) {
      throw new FaultException("it returned an illegal route: " + flaw.get());
    }
  }
}
