package dev.breadth.file.picture.layout;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.MapPicture.Pin;
import dev.breadth.domain.picture.MapPicture.Role;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Views;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A map as cells colored by depth or cost, with its signs, route and pins on top. */
final class MapLayout {
  private static final double SMALLEST_NUMBERED_CELL = 22;

  private final MapPicture map;
  private final Trace trace;
  private final SceneBuilder scene;
  private final Floor floor;
  private final MapGeometry geometry;

  MapLayout(MapPicture map, SceneBuilder scene) {
    this.map = map;
    this.trace = map.trace();
    this.scene = scene;
    this.floor = map.floor();
    this.geometry = new MapGeometry(floor, map.mover().moves(), scene.medium());
    if (!scene.medium().isTerminal() && !geometry.hasHexagons()) {
      scene.setPixelsPerUnit(
          Math.max(1, Math.round(2 * geometry.cellWidth())) / geometry.cellWidth());
    }
  }

  void draw() {
    Shape.Cells sheet = sheet(scene.colorBy(trace));
    scene.add(
        geometry.hasHexagons()
            ? HexagonImage.of(geometry, sheet, map.mover().moves().shiftsRows(), scene.medium())
            : sheet,
        Cue.ALWAYS);
    IntStream.range(0, floor.floors()).forEach(this::frame);
    boolean hasStops = map.pins().stream().anyMatch(pin -> pin.role() == Role.STOP);
    MapSigns signs = new MapSigns(map, geometry, scene);
    signs.draw();
    if (geometry.block() == 1 && geometry.cellWidth() >= SMALLEST_NUMBERED_CELL && !hasStops) {
      numbers(sheet, signs);
    }
    new RouteLine(map, scene, geometry::center, geometry.cellHeight() / geometry.block()).draw();
    new MapPins(map, geometry, scene).draw();
    if (hasStops) {
      scene.note("Stops are numbered in the order visited.");
    }
    if (geometry.block() > 1) {
      scene.note(
          "Scaled down: each square is "
              + geometry.block()
              + " by "
              + geometry.block()
              + " cells.");
    }
    if (map.mover().moves().isHexagonal() && !geometry.hasHexagons()) {
      scene.note("The hexagons are too small to draw, and show as squares.");
    }
  }

  private void frame(int level) {
    Point corner = geometry.corner(level);
    Point size = geometry.floorSize();
    if (!geometry.hasHexagons()) {
      List<Point> around =
          List.of(
              corner.plus(-0.5, -0.5),
              corner.plus(size.x() + 0.5, -0.5),
              corner.plus(size.x() + 0.5, size.y() + 0.5),
              corner.plus(-0.5, size.y() + 0.5),
              corner.plus(-0.5, -0.5));
      scene.add(
          new Shape.Line(
              around, Math.min(2, geometry.cellWidth()), Palette.WALL, Shape.Purpose.DECORATION),
          Cue.ALWAYS);
    }
    if (geometry.hasCaptions()) {
      double up = scene.medium().isTerminal() ? TextMetrics.ROW / 2.0 : 11;
      scene.add(
          new Shape.Text(
              corner.plus(0, -up),
              "floor " + level,
              SceneBuilder.SMALL,
              Palette.MUTED,
              /* isBold= */ false),
          Cue.ALWAYS);
    }
  }

  private Shape.Cells sheet(Ramp ramp) {
    byte[] tones = new byte[geometry.sheetRows() * geometry.sheetColumns()];
    int[] visits = new int[tones.length];
    Arrays.fill(tones, (byte) Palette.OUTSIDE_TONE);
    Arrays.fill(visits, -1);
    geometry
        .blocks()
        .forEach(block ->
            tones[geometry.slot(block)] =
                (byte) (isMostlyOpen(block) ? Palette.FLOOR_TONE : Palette.WALL_TONE));
    for (int depth = 0, end; depth < trace.layerCount(); depth = end) {
      int tone = ramp.tone(trace.cost(depth));
      end = firstDarker(tone, ramp);
      for (int visit = trace.layerStart(depth); visit < trace.layerStart(end); visit++) {
        int slot = geometry.slot(floor.cell(map.spread().position(visit)));
        if (tones[slot] == Palette.FLOOR_TONE) {
          tones[slot] = (byte) tone;
          visits[slot] = visit;
        }
      }
    }
    return new Shape.Cells(
        new Point(SceneBuilder.LEFT, SceneBuilder.TOP),
        geometry.sheetColumns() * geometry.cellWidth(),
        geometry.sheetRows() * geometry.cellHeight(),
        geometry.sheetColumns(),
        tones,
        visits);
  }

  /**
   * The first depth with a darker tone. It bisects, since with costs each cell may have a layer of
   * its own.
   */
  private int firstDarker(int tone, Ramp ramp) {
    List<Integer> tones = Views.of(trace.layerCount(), depth -> ramp.tone(trace.cost(depth)));
    return -1 - Collections.binarySearch(tones, tone, (found, wanted) -> found > wanted ? 1 : -1);
  }

  /** A quarter is enough, as a maze is half wall and would else be speckled. */
  private boolean isMostlyOpen(Cell corner) {
    int first = floor.index(corner);
    long balance = 0;
    for (int down = 0; down < Math.min(geometry.block(), floor.rows() - corner.row()); down++) {
      for (int right = 0;
          right < Math.min(geometry.block(), floor.columns() - corner.column());
          right++) {
        balance += floor.isOpen(first + down * floor.stride() + right) ? 3 : -1;
      }
    }
    return balance >= 0;
  }

  private void numbers(Shape.Cells sheet, MapSigns signs) {
    Set<Cell> onRoute = new HashSet<>(map.route());
    Set<Cell> pinned = new HashSet<>(Views.map(map.pins(), Pin::cell));
    // In a large square, a short number fits in a corner beside the route or an arrow.
    boolean hasCorners =
        !geometry.hasHexagons() && geometry.cellWidth() >= MapGeometry.LARGEST_CELL;
    for (Cell cell : geometry.blocks().toList()) {
      int visit = sheet.visits()[geometry.slot(cell)];
      String number =
          visit < 0 || pinned.contains(cell) ? "" : number(trace.cost(trace.depth(visit)));
      boolean isCovered = onRoute.contains(cell) || signs.fill(cell);
      if (!number.isEmpty()
          && (!isCovered || (hasCorners && (number.length() <= 2 || !trace.hasCosts())))) {
        int ink = Palette.inkOn(Palette.color(sheet.tones()[geometry.slot(cell)]));
        scene.caption(
            isCovered ? geometry.center(cell).plus(-12.5, -12.5) : geometry.center(cell),
            number,
            ink,
            Cue.visit(visit));
      }
    }
  }

  /**
   * A cost with up to two decimals, as many as fit a cell; empty if even its whole part does not.
   */
  private String number(BigDecimal cost) {
    double character =
        scene.medium().isTerminal()
            ? TextMetrics.COLUMN
            : TextMetrics.width("0", SceneBuilder.SMALL) + 1;
    for (int decimals = 2; decimals >= 0; decimals--) {
      String text =
          cost.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
      if (!trace.hasCosts()
          || text.length() * character <= geometry.cellWidth() - (text.contains(".") ? 1 : 0)) {
        return text;
      }
    }
    return "";
  }
}
