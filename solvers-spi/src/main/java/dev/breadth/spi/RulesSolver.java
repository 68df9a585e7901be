package dev.breadth.spi;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;

/** A solver that only states rules. The common questions, limits and outputs come with it. */
public interface RulesSolver extends Solver {
  /**
   * The state space that a request describes; {@link PackedRules} get the packed search.
   *
   * @throws BadInputException if it describes none
   */
  Rules<?> rules(Request request);

  @Override
  default Cases cases(Request request) {
    return Cases.one(budget -> request.ask(Search.of(rules(request)), budget));
  }
}
