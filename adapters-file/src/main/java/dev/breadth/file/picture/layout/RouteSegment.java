package dev.breadth.file.picture.layout;

import dev.breadth.domain.route.Route;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of a route as it is drawn: one move, or the many that a long route has left out.
 *
 * @param from the number of steps before it
 * @param to the number of steps after it
 */
record RouteSegment(int from, int to, String label) {
  private static final int MOST_SEGMENTS = 120;
  private static final int KEPT_AT_EACH_END = 12;
  private static final int LONGEST_LABEL = 25;

  static List<RouteSegment> of(Route<?> route) {
    int steps = (int) route.steps();
    List<RouteSegment> segments = new ArrayList<>();
    for (int from = 0; from < steps; from = segments.getLast().to()) {
      if (steps > MOST_SEGMENTS && from == KEPT_AT_EACH_END) {
        int to = steps - KEPT_AT_EACH_END;
        segments.add(new RouteSegment(from, to, "(" + TextMetrics.count(to - from, "move") + ")"));
      } else {
        String move = route.moves().isEmpty() ? "" : route.moves().get(from);
        segments.add(new RouteSegment(from, from + 1, TextMetrics.label(move, LONGEST_LABEL)));
      }
    }
    return segments;
  }
}
