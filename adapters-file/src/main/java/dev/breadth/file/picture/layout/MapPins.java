package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.MapFeatures;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Draws the pins of a map, the outline of a large mover, and a connector to each pin that is
 * reached from beside.
 */
record MapPins(MapPicture map, MapGeometry geometry, SceneBuilder scene) {
  private static final int MOST_PINS_OF_A_ROLE = 500;
  private static final int CIRCLE_PIECES = 48;

  /** Where a role has too many pins, those that come last, and so lie on top, are kept. */
  void draw() {
    map.features().reaches().forEach(this::connector);
    Map<Role, Integer> toCome = new EnumMap<>(Role.class);
    map.pins().forEach(pin -> toCome.merge(pin.role(), 1, Integer::sum));
    int leftOut = 0;
    for (Pin pin : map.pins()) {
      if (toCome.merge(pin.role(), -1, Integer::sum) < MOST_PINS_OF_A_ROLE) {
        pin(pin);
      } else {
        leftOut++;
      }
    }
    if (leftOut > 0) {
      scene.note("Left out: " + TextMetrics.count(leftOut, "marker") + ".");
    }
  }

  private void connector(MapFeatures.Reach reach) {
    List<Point> ends = List.of(geometry.center(reach.from()), geometry.center(reach.to()));
    // Over a joined edge, a connector would cross the whole map.
    if (!map.mover().wraps()
        || ends.get(0).distanceTo(ends.get(1)) <= (map.mover().size() + 1) * geometry.cellWidth()) {
      scene.add(new Shape.Line(ends, 2, Palette.ROUTE, Shape.Purpose.DECORATION), Cue.ALWAYS);
    }
  }

  private void pin(Pin pin) {
    Point center = geometry.center(pin.cell());
    String text = TextMetrics.printable(pin.text());
    boolean isEnd = pin.role() == Role.START || pin.role() == Role.TARGET;
    double size = Math.max(isEnd ? 20 : 17, geometry.cellHeight() * 0.72);
    if (pin.role() == Role.START && (map.mover().size() > 1 || map.mover().radius() > 0)) {
      scene.add(
          new Shape.Line(outlineOfMover(center), 2, Palette.ROUTE, Shape.Purpose.DECORATION),
          Cue.ALWAYS);
    }
    int fill =
        switch (pin.role()) {
          case START -> Palette.INK;
          case TARGET -> Palette.ROUTE;
          case STOP, ITEM -> Palette.PAPER;
          case CLOSED -> Palette.MUTED;
          case PASSAGE -> Palette.PASSAGE;
        };
    int outline =
        pin.role() == Role.STOP
            ? Palette.ROUTE
            : pin.role() == Role.ITEM ? Palette.INK : Palette.PAPER;
    double textSize = scene.medium().isTerminal() ? TextMetrics.BODY : size * 0.58;
    double width = Math.max(size, TextMetrics.width(text, textSize) + 6);
    if (!scene.medium().isTerminal()) {
      double radius = pin.role() == Role.ITEM || pin.role() == Role.PASSAGE ? 4 : size / 2;
      scene.add(new Shape.Box(center, width, size, radius, fill, outline), Cue.ALWAYS);
    }
    scene.add(
        Shape.Text.centered(center, text, textSize, Palette.inkOn(fill), /* isBold= */ true),
        Cue.ALWAYS);
  }

  /**
   * A mover that is larger than the map is cut down to that size, or the picture would grow to hold
   * it.
   */
  private List<Point> outlineOfMover(Point center) {
    double cell = geometry.cellWidth() / geometry.block();
    double most = Math.max(map.floor().rows(), map.floor().columns());
    if (map.mover().radius() > 0) {
      double radius = Math.min(map.mover().radius(), most) * cell;
      return IntStream.rangeClosed(0, CIRCLE_PIECES)
          .mapToDouble(piece -> 2 * Math.PI * piece / CIRCLE_PIECES)
          .mapToObj(
              angle -> center.plus(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)))
          .toList();
    }
    double side = Math.min(map.mover().size(), most) * cell;
    Point corner = center.plus(-cell / 2, -cell / 2);
    return List.of(
        corner, corner.plus(side, 0), corner.plus(side, side), corner.plus(0, side), corner);
  }
}
