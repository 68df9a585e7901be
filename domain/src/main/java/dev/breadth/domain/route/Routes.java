package dev.breadth.domain.route;

import java.util.List;
import java.util.function.Function;

/**
 * The first shortest routes in tie order; there is at least one.
 *
 * @param more whether others were left out
 */
public record Routes<S>(List<Route<S>> routes, boolean more) {
  public Routes {
    routes = List.copyOf(routes);
  }

  public long steps() {
    return routes.getFirst().steps();
  }

  public <T> Routes<T> map(Function<S, T> mapper) {
    return new Routes<>(Views.map(routes, route -> route.map(mapper)), more);
  }
}
