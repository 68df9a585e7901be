package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.route.Route;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Lettering;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import java.util.List;

/** States in rows, read like text. A move that ends a row leads to the start of the next. */
final class ChainLayout {
  private static final int LONGEST_LABEL = 49;
  private static final double ROW_HEIGHT = 4 * Lettering.ROW;

  private final Route<String> route;
  private final Sheet sheet;
  private Point next = new Point(Sheet.LEFT, Sheet.TOP + 24);

  ChainLayout(ChainPicture chain, Sheet sheet) {
    this.route = chain.route();
    this.sheet = sheet;
  }

  void draw() {
    sheet.colorDepthsTo(route.steps());
    state(0);
    for (Leg leg : Leg.of(route)) {
      double length = Math.max(48, Sheet.nodeWidth(leg.label()) + 16);
      if (next.x() + length + Sheet.nodeWidth(label(leg.to())) > sheet.medium().width()) {
        next = new Point(Sheet.LEFT, next.y() + ROW_HEIGHT);
      }
      List<Point> line = List.of(next.plus(6, 0), next.plus(length - 7, 0));
      sheet.arrow(new Shape.Line(line, 2.4, Palette.ROUTE, Shape.Purpose.LINK), Cue.step(leg.to()));
      sheet.caption(
          next.plus(length / 2, -Lettering.ROW), leg.label(), Palette.INK, Cue.step(leg.to()));
      next = next.plus(length, 0);
      state(leg.to());
    }
  }

  private void state(int step) {
    double width = Sheet.nodeWidth(label(step));
    int fill = sheet.depthColor(step);
    boolean isEnd = step == 0 || step == route.steps();
    sheet.node(
        next.plus(width / 2, 0), label(step), fill, isEnd ? Palette.ROUTE : fill, Cue.ALWAYS);
    next = next.plus(width, 0);
  }

  private String label(int step) {
    return Lettering.label(route.states().get(step), LONGEST_LABEL);
  }
}
