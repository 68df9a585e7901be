package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.math.BigDecimal;
import java.util.List;

/** The general search by cost, with the default limit on states that a {@link RangeSearch} has. */
final class RangeCostSearch implements CostSearch<Long> {
  private final LineRules rules;
  private final CostSearch<Long> toTargets;
  private final CostSearch<Long> toAll;

  RangeCostSearch(LineRules rules) {
    this.rules = rules;
    this.toTargets = Search.cheapest(rules.upToEnds());
    this.toAll = Search.cheapest(rules);
  }

  @Override
  public Rules<Long> rules() {
    return rules;
  }

  @Override
  public Outcome<BigDecimal> cost(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, toTargets::cost);
  }

  @Override
  public Outcome<Costed<Route<Long>>> path(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, toTargets::path);
  }

  @Override
  public Outcome<Costed<RouteCount>> count(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, toTargets::count);
  }

  @Override
  public Outcome<Costed<Routes<Long>>> paths(int limit, Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, allowed -> toTargets.paths(limit, allowed));
  }

  @Override
  public Costs<Long> distances(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, toAll::distances);
  }

  @Override
  public List<Costed<Visit<Long>>> tree(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, toAll::tree);
  }

  @Override
  public boolean hasRounded() {
    return toTargets.hasRounded() || toAll.hasRounded();
  }
}
