package dev.breadth.domain.picture;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import java.util.List;
import java.util.Optional;

/**
 * Moves as arcs on an axis of whole numbers.
 *
 * @param reached the position of each visit of the trace
 * @param ends positions to mark even if the search does not reach them
 */
public record LinePicture(
    Trace trace, List<Long> reached, List<Long> ends, Optional<Route<Long>> route)
    implements Picture {
  public static LinePicture of(Sketch<Long> sketch, List<Long> targets) {
    Sketch.Sample<Long> sample = sketch.sample();
    return new LinePicture(
        sample.trace(), Views.map(sample.visits(), Visit::state), targets, sketch.route());
  }

  @Override
  public List<String> routeNames() {
    return Views.map(route.map(Route::states).orElse(List.of()), String::valueOf);
  }
}
