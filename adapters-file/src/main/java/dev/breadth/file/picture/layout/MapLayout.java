package dev.breadth.file.picture.layout;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map as cells colored by depth. On a large one, a square block of cells is drawn as one. */
final class MapLayout {
  private static final double LARGEST_CELL = 40;
  private static final double SMALLEST_NUMBERED_CELL = 22;
  private static final int MOST_PINS_OF_A_ROLE = 500;

  private final MapPicture map;
  private final SceneBuilder scene;
  private final Floor floor;
  private final int block;
  private final int rows;
  private final int columns;
  private final double cellWidth;
  private final double cellHeight;

  MapLayout(MapPicture map, SceneBuilder scene) {
    this.map = map;
    this.scene = scene;
    this.floor = map.floor();
    Medium medium = scene.medium();
    this.block = (Math.max(floor.rows(), floor.columns()) - 1) / medium.mostCells() + 1;
    this.rows = (floor.rows() - 1) / block + 1;
    this.columns = (floor.columns() - 1) / block + 1;
    if (medium.isCoarse()) {
      this.cellWidth =
          TextMetrics.COLUMN * (3 * TextMetrics.COLUMN * columns <= medium.width() ? 3 : 2);
      this.cellHeight = TextMetrics.ROW;
    } else {
      this.cellWidth = Math.min(LARGEST_CELL, medium.width() / Math.max(rows, columns));
      this.cellHeight = cellWidth;
      scene.setPixelsPerUnit(Math.max(1, Math.round(2 * cellWidth)) / cellWidth);
    }
  }

  void draw() {
    scene.colorDepthsTo(map.trace().layerCount() - 1L);
    Shape.Cells cells = cells();
    Point center = cells.corner().plus(cells.width() / 2, cells.height() / 2);
    if (!scene.medium().isCoarse()) {
      scene.add(
          new Shape.Box(
              center, cells.width() + 1, cells.height() + 1, 1, Palette.WALL, Palette.WALL),
          Cue.ALWAYS);
    }
    scene.add(cells, Cue.ALWAYS);
    boolean hasStops = map.pins().stream().anyMatch(pin -> pin.role() == Role.STOP);
    if (block == 1 && cellWidth >= SMALLEST_NUMBERED_CELL && !hasStops) {
      numbers(cells);
    }
    new RouteLine(map, scene, this::center, cellHeight / block).draw();
    pins();
    if (hasStops) {
      scene.note("Stops are numbered in the order visited.");
    }
    if (block > 1) {
      scene.note("Scaled down: each square is " + block + " by " + block + " cells.");
    }
  }

  private Shape.Cells cells() {
    byte[] tones = walls();
    int[] visits = new int[tones.length];
    Arrays.fill(visits, -1);
    Trace trace = map.trace();
    for (int depth = 0; depth < trace.layerCount(); depth++) {
      byte tone = (byte) Palette.tone(depth, trace.layerCount() - 1L);
      for (int visit = trace.layerStart(depth); visit < trace.layerStart(depth + 1); visit++) {
        int position = map.spread().position(visit);
        int at = floor.row(position) / block * columns + floor.column(position) / block;
        if (tones[at] == Palette.FLOOR_TONE) {
          tones[at] = tone;
          visits[at] = visit;
        }
      }
    }
    return new Shape.Cells(
        new Point(SceneBuilder.LEFT, SceneBuilder.TOP),
        columns * cellWidth,
        rows * cellHeight,
        columns,
        tones,
        visits);
  }

  private byte[] walls() {
    byte[] tones = new byte[rows * columns];
    for (int at = 0; at < tones.length; at++) {
      boolean isOpen = isMostlyOpen(at / columns * block, at % columns * block);
      tones[at] = (byte) (isOpen ? Palette.FLOOR_TONE : Palette.WALL_TONE);
    }
    return tones;
  }

  /** A quarter is enough, as a maze is half wall and would else be speckled. */
  private boolean isMostlyOpen(int top, int left) {
    int balance = 0;
    for (int row = top; row < Math.min(top + block, floor.rows()); row++) {
      for (int column = left; column < Math.min(left + block, floor.columns()); column++) {
        balance += floor.isOpen(floor.index(row, column)) ? 3 : -1;
      }
    }
    return balance >= 0;
  }

  private void numbers(Shape.Cells cells) {
    Set<Cell> onRoute = new HashSet<>(map.route());
    // In a large cell, the number fits in a corner beside the route.
    Set<Cell> covered = new HashSet<>(cellWidth < LARGEST_CELL ? onRoute : Set.of());
    map.pins().forEach(pin -> covered.add(pin.cell()));
    for (int at = 0; at < cells.visits().length; at++) {
      int visit = cells.visits()[at];
      Cell cell = new Cell(at / columns, at % columns);
      if (visit >= 0 && !covered.contains(cell)) {
        int ink = Palette.inkOn(Palette.color(cells.tones()[at]));
        Point place = onRoute.contains(cell) ? center(cell).plus(-12.5, -12.5) : center(cell);
        scene.caption(place, Integer.toString(map.trace().depth(visit)), ink, Cue.visit(visit));
      }
    }
  }

  private Point center(Cell cell) {
    return new Point(
        SceneBuilder.LEFT + (cell.column() + 0.5) / block * cellWidth,
        SceneBuilder.TOP + (cell.row() + 0.5) / block * cellHeight);
  }

  /** Where a role has too many pins, those that come last, and so lie on top, are kept. */
  private void pins() {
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

  private void pin(Pin pin) {
    Point center = center(pin.cell());
    String text = TextMetrics.printable(pin.text());
    boolean isEnd = pin.role() == Role.START || pin.role() == Role.TARGET;
    double size = Math.max(isEnd ? 20 : 17, cellHeight * 0.72);
    if (pin.role() == Role.START && map.mover().size() > 1) {
      footprint(pin.cell());
    }
    int fill =
        switch (pin.role()) {
          case START -> Palette.INK;
          case TARGET -> Palette.ROUTE;
          case STOP, ITEM -> Palette.PAPER;
          case CLOSED -> Palette.MUTED;
        };
    int outline =
        pin.role() == Role.STOP
            ? Palette.ROUTE
            : pin.role() == Role.ITEM ? Palette.INK : Palette.PAPER;
    double textSize = scene.medium().isCoarse() ? TextMetrics.BODY : size * 0.58;
    double width = Math.max(size, TextMetrics.width(text, textSize) + 6);
    if (!scene.medium().isCoarse()) {
      double radius = pin.role() == Role.ITEM ? 4 : size / 2;
      scene.add(new Shape.Box(center, width, size, radius, fill, outline), Cue.ALWAYS);
    }
    scene.add(
        Shape.Text.centered(center, text, textSize, Palette.inkOn(fill), /* isBold= */ true),
        Cue.ALWAYS);
  }

  /** The outline of a large mover. */
  private void footprint(Cell cell) {
    double side = map.mover().size() * cellWidth / block;
    Point corner = center(cell).plus(-cellWidth / block / 2, -cellHeight / block / 2);
    List<Point> square =
        List.of(
            corner, corner.plus(side, 0), corner.plus(side, side), corner.plus(0, side), corner);
    scene.add(new Shape.Line(square, 2, Palette.ROUTE, Shape.Purpose.TRIM), Cue.ALWAYS);
  }
}
