package dev.breadth.domain.picture;

import dev.breadth.domain.route.Route;
import java.util.List;

/** The states of a route, one after another, joined by their moves. */
public record ChainPicture(Trace trace, Route<String> route) implements Picture {
  @Override
  public List<String> routeNames() {
    return route.states();
  }
}
