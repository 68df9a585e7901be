package dev.breadth.domain.rules;

import dev.breadth.domain.route.Route;
import java.util.List;
import java.util.Optional;

/** Replays a route against the rules. */
public final class RouteCheck {
  private RouteCheck() {}

  /** The first thing that keeps {@code route} from being a legal walk from a start to a goal. */
  public static <S> Optional<String> firstFlaw(Rules<S> rules, Route<S> route) {
    List<S> states = route.states();
    if (!rules.starts().contains(states.getFirst())) {
      return Optional.of(
          "it begins at " + rules.name(states.getFirst()) + ", which is not a start");
    }
    for (int step = 1; step < states.size(); step++) {
      S from = states.get(step - 1);
      S to = states.get(step);
      String label = route.moves().isEmpty() ? "" : route.moves().get(step - 1);
      if (!rules.allows(from, label, to)) {
        return Optional.of(
            "step "
                + step
                + ", from "
                + rules.name(from)
                + " to "
                + rules.name(to)
                + ", is not a legal move");
      }
    }
    S last = states.getLast();
    return rules.isGoal(last)
        ? Optional.empty()
        : Optional.of("it ends at " + rules.name(last) + ", which is not a target");
  }
}
