package dev.breadth.domain.rules;

import dev.breadth.domain.route.Route;
import java.util.List;

/**
 * The {@linkplain Rules#boardLines boards} along a route.
 *
 * @param ofSteps the lines of each state's board, the start's first; empty if the rules show none
 */
public record RouteBoards(List<List<String>> ofSteps) {
  public static final RouteBoards NONE = new RouteBoards(List.of());

  /** A line that holds line breaks is split at them. */
  public static <S> RouteBoards along(Route<S> route, Rules<S> rules) {
    if (rules.boardLines(route.states().getFirst()).isEmpty()) {
      return NONE;
    }
    return new RouteBoards(
        route.states().stream()
            .map(state -> String.join("\n", rules.boardLines(state)).lines().toList())
            .toList());
  }
}
