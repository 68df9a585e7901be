package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.route.Route;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.List;

/** States in rows, read like text. A move that ends a row leads to the start of the next. */
final class ChainLayout {
  private static final int LONGEST_LABEL = 49;
  private static final double ROW_HEIGHT = 4 * TextMetrics.ROW;

  private final Route<String> route;
  private final SceneBuilder scene;
  private Point next = new Point(SceneBuilder.LEFT, SceneBuilder.TOP + 24);

  ChainLayout(ChainPicture chain, SceneBuilder scene) {
    this.route = chain.route();
    this.scene = scene;
  }

  void draw() {
    scene.colorDepthsTo(route.steps());
    state(0);
    for (RouteSegment segment : RouteSegment.of(route)) {
      double length = Math.max(48, SceneBuilder.nodeWidth(segment.label()) + 16);
      if (next.x() + length + SceneBuilder.nodeWidth(label(segment.to()))
          > scene.medium().width()) {
        next = new Point(SceneBuilder.LEFT, next.y() + ROW_HEIGHT);
      }
      List<Point> line = List.of(next.plus(6, 0), next.plus(length - 7, 0));
      scene.arrow(
          new Shape.Line(line, 2.4, Palette.ROUTE, Shape.Purpose.LINK), Cue.step(segment.to()));
      scene.caption(
          next.plus(length / 2, -TextMetrics.ROW),
          segment.label(),
          Palette.INK,
          Cue.step(segment.to()));
      next = next.plus(length, 0);
      state(segment.to());
    }
  }

  private void state(int step) {
    double width = SceneBuilder.nodeWidth(label(step));
    int fill = scene.depthColor(step);
    boolean isEnd = step == 0 || step == route.steps();
    scene.node(
        next.plus(width / 2, 0), label(step), fill, isEnd ? Palette.ROUTE : fill, Cue.ALWAYS);
    next = next.plus(width, 0);
  }

  private String label(int step) {
    return TextMetrics.label(route.states().get(step), LONGEST_LABEL);
  }
}
