package dev.breadth.domain.picture;

import dev.breadth.domain.route.Views;
import java.util.List;

/**
 * Vertices by depth: all that the search reached, or an excerpt.
 *
 * @param shown the visits of the trace to draw, ascending
 * @param edges those among the shown visits
 * @param route the visits along the route, shown or not
 * @param missed the names of the targets, if none was reached
 */
public record GraphPicture(
    Trace trace,
    List<Integer> shown,
    List<Edge> edges,
    List<Integer> route,
    List<String> missed,
    boolean isDirected)
    implements Picture {
  /** An edge between two visits. */
  public record Edge(int from, int to) {}

  /** A small graph is drawn beyond the target's depth too. */
  public static <S> GraphPicture of(Sketch<S> sketch, List<S> targets, boolean isDirected) {
    Sketch.Sample<S> all = sketch.sample(Excerpt.MOST_FOR_WHOLE, sketch.budget().maxDepth());
    return Excerpt.of(
        sketch, all.trace().isCutShort() ? sketch.whole(sketch.depth()) : all, isDirected, targets);
  }

  @Override
  public List<String> routeNames() {
    return Views.map(route, trace::name);
  }
}
