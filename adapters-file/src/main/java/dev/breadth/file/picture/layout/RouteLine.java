package dev.breadth.file.picture.layout;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.route.Views;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws the route on a map, in pieces that a replay reveals one by one. */
final class RouteLine {
  private static final int MOST_PIECES = 400;
  private static final int MOST_POINTS = 100_000;
  private static final double ROOMY_CELL = 12;

  private final MapPicture map;
  private final List<Cell> route;
  private final SceneBuilder scene;
  private final Function<Cell, Point> centers;
  private final double cellSize;
  private final boolean keepsRight;
  private final List<Piece> pieces = new ArrayList<>();

  private record Piece(List<Point> points, int lastStep) {}

  RouteLine(MapPicture map, SceneBuilder scene, Function<Cell, Point> centers, double cellSize) {
    this.map = map;
    this.route = map.route();
    this.scene = scene;
    this.centers = centers;
    this.cellSize = cellSize;
    // A walk that doubles back shows both ways only if each keeps to its side.
    this.keepsRight =
        !scene.medium().isTerminal()
            && cellSize >= ROOMY_CELL
            && new HashSet<>(route).size() < route.size();
  }

  void draw() {
    if (route.size() < 2) {
      return;
    }
    cut();
    double width = Math.max(1.6, cellSize * (keepsRight ? 0.1 : 0.17));
    for (Piece piece : pieces) {
      double casing = width + Math.min(3, width * 0.8);
      scene.add(
          new Shape.Line(piece.points(), casing, Palette.PAPER, Shape.Purpose.DECORATION),
          Cue.step(piece.lastStep()));
    }
    for (Piece piece : pieces) {
      scene.add(
          new Shape.Line(piece.points(), width, Palette.ROUTE, Shape.Purpose.MAP_ROUTE),
          Cue.step(piece.lastStep()));
    }
    if (map.mover().moves() == MoveSet.KNIGHT
        && cellSize >= ROOMY_CELL
        && !scene.medium().isTerminal()) {
      landings(width * 2);
    }
    IntStream.range(0, route.size() - 1)
        .filter(map.features()::isJump)
        .limit(MOST_PIECES)
        .forEach(this::jump);
    if (!map.features().waypoints().isEmpty()) {
      waypoints(width);
    }
  }

  /** A dashed arc; in a terminal, an arrow that says where it leads. */
  private void jump(int step) {
    Point from = centers.apply(route.get(step));
    Point to = centers.apply(route.get(step + 1));
    if (scene.medium().isTerminal()) {
      String move = map.features().moves().get(step);
      scene.caption(
          from,
          move.equals("above") ? "⇑" : move.equals("below") ? "⇓" : "⇒",
          Palette.ROUTE,
          Cue.step(step + 1));
      return;
    }
    double rise = Math.min(30, from.distanceTo(to) / 5);
    List<Point> arc =
        SceneBuilder.curve(
            from, from.toward(to, 0.3).plus(0, -rise), from.toward(to, 0.7).plus(0, -rise), to);
    for (int at = 1; at < arc.size(); at++) {
      List<Point> dash = List.of(arc.get(at - 1), arc.get(at - 1).toward(arc.get(at), 0.5));
      scene.add(
          new Shape.Line(dash, 2, Palette.PASSAGE, Shape.Purpose.DECORATION), Cue.step(step + 1));
    }
  }

  /** The smoothed route, which appears once the route has been walked. */
  private void waypoints(double width) {
    List<Cell> cells = map.features().waypoints();
    Cue cue = Cue.step(route.size() - 1);
    Set<List<Cell>> jumps = new HashSet<>();
    IntStream.range(0, route.size() - 1)
        .filter(map.features()::isJump)
        .forEach(step -> jumps.add(route.subList(step, step + 2)));
    for (int at = 1; at < Math.min(cells.size(), MOST_POINTS); at++) {
      if (!jumps.contains(cells.subList(at - 1, at + 1))) {
        List<Point> line = Views.map(cells.subList(at - 1, at + 1), centers);
        scene.add(
            new Shape.Line(line, Math.max(1.6, width / 2), Palette.INK, Shape.Purpose.DECORATION),
            cue);
      }
    }
    for (Cell cell : cells.subList(0, Math.min(cells.size(), MOST_PIECES))) {
      if (scene.medium().isTerminal()) {
        scene.caption(centers.apply(cell), "+", Palette.INK, cue);
      } else {
        scene.add(
            new Shape.Box(
                centers.apply(cell),
                width + 4,
                width + 4,
                width / 2 + 2,
                Palette.PAPER,
                Palette.INK),
            cue);
      }
    }
    scene.note(
        scene.medium().isTerminal()
            ? "Each + is a waypoint."
            : "The dark line joins the waypoints.");
  }

  private void landings(double size) {
    for (int step = 1; step < route.size(); step++) {
      scene.add(
          new Shape.Box(point(step), size, size, size / 2, Palette.PAPER, Palette.ROUTE),
          Cue.step(step));
    }
  }

  private void cut() {
    int stepsInPiece = route.size() / MOST_PIECES + 1;
    int stride = route.size() / MOST_POINTS + 1;
    List<Point> points = new ArrayList<>(List.of(point(0)));
    for (int step = 1; step < route.size(); step++) {
      Optional<Point> stub = stubOverEdge(route.get(step - 1), route.get(step));
      if (map.features().isJump(step - 1)) {
        if (!points.getLast().equals(point(step - 1))) {
          points.add(point(step - 1));
        }
        if (points.size() > 1) {
          pieces.add(new Piece(points, step));
        }
        points = new ArrayList<>(List.of(point(step)));
        continue;
      }
      if (stub.isPresent()) {
        points.add(point(step - 1).plus(stub.get().x(), stub.get().y()));
        pieces.add(new Piece(points, step));
        points = new ArrayList<>(List.of(point(step).plus(-stub.get().x(), -stub.get().y())));
      }
      boolean endsPiece = step % stepsInPiece == 0 || step == route.size() - 1;
      if (endsPiece || step % stride == 0) {
        points.add(point(step));
      }
      if (endsPiece) {
        pieces.add(new Piece(points, step));
        points = new ArrayList<>(List.of(point(step)));
      }
    }
  }

  /** For a move that wraps around: a short way in its direction. */
  private Optional<Point> stubOverEdge(Cell from, Cell to) {
    int down = to.row() - from.row();
    int right = to.column() - from.column();
    int shortDown = shortWay(down, map.floor().rows());
    int shortRight = shortWay(right, map.floor().columns());
    if (!map.mover().wraps() || (shortDown == down && shortRight == right)) {
      return Optional.empty();
    }
    double scale = 0.45 * cellSize / Math.max(Math.abs(shortDown), Math.abs(shortRight));
    return Optional.of(new Point(shortRight * scale, shortDown * scale));
  }

  private int shortWay(int offset, int side) {
    int reach = map.mover().moves() == MoveSet.KNIGHT ? 2 : 1;
    return Math.abs(offset) > reach ? offset - Integer.signum(offset) * side : offset;
  }

  private Point point(int step) {
    Point here = centers.apply(route.get(step));
    if (!keepsRight) {
      return here;
    }
    Point in = heading(Math.max(step - 1, 0));
    Point out = heading(Math.min(step, route.size() - 2));
    double miter = 0.13 * cellSize / Math.max(0.5, 1 + in.x() * out.x() + in.y() * out.y());
    return here.plus(-(in.y() + out.y()) * miter, (in.x() + out.x()) * miter);
  }

  /** The direction of the move after so many steps, at length 1. */
  private Point heading(int step) {
    Point from = centers.apply(route.get(step));
    Point to = centers.apply(route.get(step + 1));
    double length = Math.max(1, from.distanceTo(to));
    return new Point((to.x() - from.x()) / length, (to.y() - from.y()) / length);
  }
}
