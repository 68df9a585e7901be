package dev.breadth.line.judge;

import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Views;
import java.util.List;

/** Routes on the number line as text. */
final class Walks {
  private Walks() {}

  /** The positions, and under them the moves. */
  static List<String> drawn(Route<Long> route) {
    return List.of(
        "route: " + positions(route, " -> "),
        "moves: " + (route.moves().isEmpty() ? "none" : String.join(" ", route.moves())));
  }

  static String positions(Route<Long> route, String separator) {
    return String.join(separator, Views.map(route.states(), String::valueOf));
  }
}
