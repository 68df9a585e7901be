package dev.breadth.spi.contract;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.rules.Rules;
import dev.breadth.spi.CommonOptions;
import dev.breadth.spi.Question;
import dev.breadth.spi.RulesSolver;
import dev.breadth.spi.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * An example together with the reference search of each of its cases. It lists the queries whose
 * answers those searches can check.
 *
 * @param plain empty if the example has no rules
 */
record PreparedExample(Solver solver, Example example, List<PlainSearch<?>> plain) {
  /** Few enough that most examples have more routes. */
  private static final int FEW_ROUTES = 3;

  static PreparedExample of(Solver solver, Example example, int enoughStates) {
    List<Rules<?>> rules = example.rules();
    if (rules.isEmpty() && solver instanceof RulesSolver stating) {
      rules = List.of(stating.rules(new Query(solver, example, Question.STEPS).request()));
    }
    return new PreparedExample(
        solver,
        example,
        rules.stream().<PlainSearch<?>>map(each -> PlainSearch.of(each, enoughStates)).toList());
  }

  boolean isAnswered(Question question) {
    return solver.questions().contains(question) && !example.declined().contains(question);
  }

  /** Those of these questions that the solver answers, with no limit. */
  List<Query> unlimited(Question... questions) {
    return Stream.of(questions)
        .filter(this::isAnswered)
        .map(question -> new Query(solver, example, question))
        .toList();
  }

  /** Every common question, kept within the plain search's horizon where it would pass that. */
  List<Query> vouchedFor() {
    boolean seesGoals = plain.stream().allMatch(search -> search.goalDepth().isPresent());
    return common()
        .map(
            query ->
                horizon() == Limits.UNLIMITED || (seesGoals && query.question().needsTarget())
                    ? query
                    : query.with(CommonOptions.MAX_DEPTH, horizon()))
        .toList();
  }

  /** Every common question at the depth limits where an error by one would show. */
  List<Query> depthLimited() {
    Set<Long> depths = new TreeSet<>(List.of(0L, 1L));
    for (PlainSearch<?> search : plain) {
      search.goalDepth().ifPresent(steps -> depths.addAll(List.of(steps - 1L, (long) steps)));
    }
    return depths.stream()
        .filter(depth -> depth >= 0 && depth <= horizon())
        .flatMap(depth -> common().map(query -> query.with(CommonOptions.MAX_DEPTH, depth)))
        .toList();
  }

  /** Whatever can be asked at a bearable cost, the solver's own questions too. */
  List<Query> all() {
    Question[] own =
        solver.questions().stream()
            .filter(question -> !Question.COMMON.contains(question))
            .toArray(Question[]::new);
    List<Query> common = plain.isEmpty() ? unlimited(Question.STEPS, Question.PATH) : vouchedFor();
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

  private long horizon() {
    return plain.stream().mapToLong(PlainSearch::horizon).min().orElse(Limits.UNLIMITED);
  }
}
