package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a picture is made from.
 *
 * @param route the route to mark; empty if there is none, or the question is not about one
 * @param budget for the searches that the picture needs
 */
public record Sketch<S>(Search<S> search, Optional<Route<S>> route, Budget budget) {
  /** How much of a state space that may have no end goes into a replay. */
  private static final int SAMPLE_STATES = 1500;

  /** The first visits of a search, and whether there are more. */
  record Sample<S>(List<Visit<S>> visits, Trace trace) {}

  public Rules<S> rules() {
    return search.rules();
  }

  /** The picture that any rules have: the route's chain of states, or else the first layers. */
  public Picture plainPicture() {
    Sample<S> sample = sample();
    return route.isPresent()
        ? ChainPicture.of(sample.trace(), rules(), route.get())
        : Excerpt.of(this, sample, /* isDirected= */ true, List.of());
  }

  /** The depth at which the search ends. */
  long depth() {
    return route.map(Route::steps).orElse(budget.maxDepth());
  }

  /** Every visit down to a depth. */
  Sample<S> whole(long maxDepth) {
    List<Visit<S>> visits = search.tree(budget.withMaxDepth(maxDepth));
    return new Sample<>(visits, Trace.of(visits, rules(), /* isCutShort= */ false));
  }

  Sample<S> sample() {
    return sample(SAMPLE_STATES, depth());
  }

  Sample<S> sample(int mostStates, long maxDepth) {
    return sample(rules(), mostStates, maxDepth, budget);
  }

  /** The searches answer in full or give up, so stopping part way takes a loop of its own. */
  static <S> Sample<S> sample(Rules<S> rules, int mostStates, long maxDepth, Budget budget) {
    List<Visit<S>> visits = new ArrayList<>();
    Set<S> seen = new HashSet<>();
    for (S start : rules.starts()) {
      if (seen.add(start)) {
        visits.add(new Visit<>(start, 0, start, Optional.empty()));
      }
    }
    for (int head = 0; head < visits.size() && visits.size() <= mostStates; head++) {
      Visit<S> from = visits.get(head);
      budget.check();
      if (from.depth() < maxDepth) {
        rules.moves(
            from.state(),
            Moves.ignoringCosts((_, to) -> {
              if (visits.size() <= mostStates && seen.add(to)) {
                visits.add(
                    new Visit<>(to, from.depth() + 1, from.start(), Optional.of(from.state())));
              }
            }));
      }
    }
    List<Visit<S>> kept = visits.subList(0, Math.min(visits.size(), mostStates));
    return new Sample<>(kept, Trace.of(kept, rules, visits.size() > mostStates));
  }
}
