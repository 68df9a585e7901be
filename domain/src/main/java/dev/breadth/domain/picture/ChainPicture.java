package dev.breadth.domain.picture;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.RouteBoards;
import dev.breadth.domain.rules.Rules;
import java.util.List;

/**
 * The states of a route, one after another, joined by their moves.
 *
 * @param boards of the route's states
 */
public record ChainPicture(Trace trace, Route<String> route, RouteBoards boards)
    implements Picture {
  public ChainPicture(Trace trace, Route<String> route) {
    this(trace, route, RouteBoards.NONE);
  }

  public static <S> ChainPicture of(Trace trace, Rules<S> rules, Route<S> route) {
    return new ChainPicture(trace, route.map(rules::name), RouteBoards.along(route, rules));
  }

  @Override
  public List<String> routeNames() {
    return route.states();
  }
}
