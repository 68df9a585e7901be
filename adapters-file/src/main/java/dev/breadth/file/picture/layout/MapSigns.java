package dev.breadth.file.picture.layout;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.picture.MapFeatures.Sign;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import java.util.List;
import java.util.Map;

/** Draws the arrows of one-way cells, and marks the cells that cost more. */
record MapSigns(MapPicture map, MapGeometry geometry, SceneBuilder scene) {
  private static final double SMALLEST_CELL = 6;

  /** The arrows in a terminal, where the route has the plain ones. */
  private static final Map<Sign, String> CHARACTERS =
      Map.of(Sign.UP, "^", Sign.DOWN, "v", Sign.LEFT, "<", Sign.RIGHT, ">", Sign.DEAR, "~");

  void draw() {
    List<Cell> signed =
        geometry
            .blocks()
            .filter(cell -> signOf(cell) != Sign.NONE)
            .limit(hasRoom() ? Long.MAX_VALUE : 1)
            .toList();
    if (!hasRoom()) {
      signed.forEach(
          _ -> scene.note("The cells are too small for the marks of one-way and dearer ones."));
      return;
    }
    signed.forEach(this::draw);
    if (signed.stream().anyMatch(cell -> signOf(cell) == Sign.DEAR)) {
      scene.note(
          scene.medium().isTerminal()
              ? "Cells with ~ cost more than 1."
              : "Cells with a hatched corner cost more than 1.");
    }
  }

  private boolean hasRoom() {
    return geometry.block() == 1 && geometry.cellWidth() >= SMALLEST_CELL;
  }

  private Sign signOf(Cell cell) {
    return map.floor().isOpen(map.floor().index(cell))
        ? map.features().signs().apply(cell)
        : Sign.NONE;
  }

  /** Whether a sign takes the middle of a cell. */
  boolean fill(Cell cell) {
    return signOf(cell) != Sign.NONE && (signOf(cell) != Sign.DEAR || scene.medium().isTerminal());
  }

  private void draw(Cell cell) {
    Sign sign = signOf(cell);
    Point center = geometry.center(cell);
    double size = Math.min(geometry.cellWidth(), geometry.cellHeight());
    if (scene.medium().isTerminal()) {
      scene.caption(center, requireNonNull(CHARACTERS.get(sign)), Palette.INK, Cue.ALWAYS);
    } else if (sign == Sign.DEAR) {
      double corner = size * (geometry.hasHexagons() ? 0.37 : 0.47);
      for (double length : List.of(0.15 * size, 0.3 * size)) {
        stroke(
            List.of(center.plus(corner - length, corner), center.plus(corner, corner - length)),
            size);
      }
    } else {
      double right = size * 0.15 * (sign == Sign.RIGHT ? 1 : sign == Sign.LEFT ? -1 : 0);
      double down = size * 0.15 * (sign == Sign.DOWN ? 1 : sign == Sign.UP ? -1 : 0);
      Point back = center.plus(-right, -down);
      stroke(
          List.of(
              back.plus(2 * down, 2 * right),
              center.plus(right, down),
              back.plus(-2 * down, -2 * right)),
          size);
    }
  }

  private void stroke(List<Point> points, double size) {
    scene.add(
        new Shape.Line(points, Math.max(0.8, size * 0.04), Palette.INK, Shape.Purpose.DECORATION),
        Cue.ALWAYS);
  }
}
