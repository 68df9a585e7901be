package dev.breadth.spi.contract;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.Solver;
import dev.breadth.spi.option.Options;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * An example together with the reference search of each of its cases. It lists the queries whose
 * answers those searches can check.
 *
 * @param plain empty if the example has no rules
 * @param byCost empty unless those have costs
 */
record PreparedExample(
    Solver solver, Example example, List<PlainSearch<?>> plain, List<PlainDijkstra<?>> byCost) {
  /** Few enough that most examples have more routes. */
  private static final int FEW_ROUTES = 3;

  static PreparedExample of(Solver solver, Example example, int enoughStates) {
    List<Rules<?>> rules = example.rules();
    if (rules.isEmpty() && solver instanceof RulesSolver stating) {
      rules = List.of(stating.rules(new Query(solver, example, Question.STEPS).request()));
    }
    List<PlainSearch<?>> plain =
        rules.stream().<PlainSearch<?>>map(each -> PlainSearch.of(each, enoughStates)).toList();
    return new PreparedExample(
        solver,
        example,
        plain,
        plain.stream().anyMatch(PlainSearch::hasCosts)
            ? plain.stream().<PlainDijkstra<?>>map(each -> each.byCost(enoughStates)).toList()
            : List.of());
  }

  boolean hasCosts() {
    return !byCost.isEmpty();
  }

  /** What a common question must give for one case. */
  Finding expected(int caseIndex, Question question, Options options) {
    return hasCosts()
        ? byCost.get(caseIndex).finding(question, options)
        : plain.get(caseIndex).finding(question, options);
  }

  /**
   * The questions that must be refused: those that the example names and, with costs, those that
   * count moves.
   */
  List<Question> declined() {
    Stream<Question> counting =
        hasCosts() ? Stream.of(Question.ORDER, Question.LAYERS) : Stream.empty();
    return Stream.concat(example.declined().stream(), counting.filter(solver.questions()::contains))
        .distinct()
        .toList();
  }

  boolean isAnswered(Question question) {
    return solver.questions().contains(question) && !declined().contains(question);
  }

  /** Those of these questions that the solver answers, with no limit. */
  List<Query> unlimited(Question... questions) {
    return Stream.of(questions)
        .filter(this::isAnswered)
        .map(question -> new Query(solver, example, question))
        .toList();
  }

  /** Every common question, kept within the plain search's horizon where it would pass that. */
  List<Query> withinHorizon() {
    boolean seesGoals = goalDistances().size() == plain.size();
    Optional<BigDecimal> horizon = horizon();
    return common()
        .flatMap(query ->
            horizon.isEmpty() || (seesGoals && query.question().needsTarget())
                ? Stream.of(query)
                : horizon.stream()
                    .filter(bound -> bound.signum() >= 0)
                    .map(bound -> within(bound, query)))
        .toList();
  }

  /** Every common question at the bounds on depth or cost where the least error would show. */
  List<Query> bounded() {
    int decimals = hasCosts() ? PlainDijkstra.BOUND_DECIMALS : 0;
    Set<BigDecimal> bounds = new TreeSet<>(List.of(BigDecimal.ZERO, BigDecimal.ONE));
    for (BigDecimal distance : goalDistances()) {
      BigDecimal enough = distance.setScale(decimals, RoundingMode.CEILING);
      bounds.addAll(List.of(enough, enough.subtract(enough.ulp())));
    }
    return bounds.stream()
        .filter(bound -> bound.signum() >= 0 && bound.compareTo(horizon().orElse(bound)) <= 0)
        .flatMap(bound -> common().map(query -> within(bound, query)))
        .toList();
  }

  private Query within(BigDecimal bound, Query query) {
    return query.with(
        hasCosts() ? CommonOptions.MAX_COST : CommonOptions.MAX_DEPTH,
        bound.stripTrailingZeros().toPlainString());
  }

  /** Of those cases whose goal was seen. */
  private List<BigDecimal> goalDistances() {
    return hasCosts()
        ? byCost.stream().flatMap(search -> search.goalCost().stream()).toList()
        : plain.stream()
            .flatMapToInt(search -> search.goalDepth().stream())
            .mapToObj(BigDecimal::valueOf)
            .toList();
  }

  /** Whatever can be asked at a bearable cost, the solver's own questions too. */
  List<Query> all() {
    Question[] own =
        solver.questions().stream()
            .filter(question -> !Question.COMMON.contains(question))
            .toArray(Question[]::new);
    List<Query> common =
        plain.isEmpty() ? unlimited(Question.STEPS, Question.PATH) : withinHorizon();
    return Stream.concat(common.stream(), unlimited(own).stream()).toList();
  }

  private Stream<Query> common() {
    if (plain.isEmpty()) {
      return Stream.empty();
    }
    List<Query> queries = new ArrayList<>(unlimited(Question.COMMON.toArray(Question[]::new)));
    unlimited(Question.DISTANCES).forEach(query -> queries.add(query.with(CommonOptions.TREE)));
    unlimited(Question.PATHS)
        .forEach(query -> queries.add(query.with(CommonOptions.LIMIT, FEW_ROUTES)));
    return queries.stream();
  }

  private Optional<BigDecimal> horizon() {
    Stream<BigDecimal> horizons =
        hasCosts()
            ? byCost.stream().flatMap(search -> search.horizon().stream())
            : plain.stream()
                .map(PlainSearch::horizon)
                .filter(depth -> depth != Limits.UNLIMITED)
                .map(BigDecimal::valueOf);
    return horizons.min(Comparator.naturalOrder());
  }
}
