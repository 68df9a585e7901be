package dev.breadth.file.picture.layout;

import static java.util.Objects.requireNonNull;

import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Views;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Shape.Purpose;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A column for each number of moves from the start. Vertices keep the order of their parents, so no
 * two edges of the search tree cross. With costs, each vertex shows its own, and has its color.
 */
final class GraphLayout {
  private static final int LONGEST_LABEL = 21;

  private final GraphPicture graph;
  private final Trace trace;
  private final SceneBuilder scene;
  private final double rowHeight;
  private final double gap;
  private final TreeMap<Integer, List<Integer>> layers = new TreeMap<>();
  private final Map<Integer, Point> centers = new HashMap<>();
  private final int[] columnOf;
  private final int[] columnSizes;
  private final int tallest;

  GraphLayout(GraphPicture graph, SceneBuilder scene) {
    this.graph = graph;
    this.trace = graph.trace();
    this.scene = scene;
    this.rowHeight = scene.medium().isTerminal() ? 2 * TextMetrics.ROW : 3 * TextMetrics.ROW;
    this.gap = scene.medium().isTerminal() ? 4 * TextMetrics.COLUMN : 9 * TextMetrics.COLUMN;
    this.columnOf = trace.moves();
    this.columnSizes = new int[columnOf.length];
    Arrays.stream(columnOf).forEach(column -> columnSizes[column]++);
    for (int visit : graph.shown()) {
      layers.computeIfAbsent(columnOf[visit], _ -> new ArrayList<>()).add(visit);
    }
    layers.forEach((column, visits) ->
        visits.sort(
            Comparator.comparingInt(
                visit -> layers.getOrDefault(column - 1, List.of()).indexOf(trace.parent(visit)))));
    this.tallest =
        layers.values().stream().mapToInt(List::size).reduce(graph.missed().size(), Math::max);
  }

  void draw() {
    Ramp ramp = scene.colorBy(trace);
    double right = placeColumns();
    graph.edges().stream().filter(edge -> !isInTree(edge)).forEach(this::otherEdge);
    graph.edges().stream().filter(this::isInTree).forEach(this::treeEdge);
    routeEdges();
    for (int visit : graph.shown()) {
      int fill = ramp.color(trace.cost(trace.depth(visit)));
      int outline = graph.route().contains(visit) ? Palette.ROUTE : fill;
      scene.node(center(visit), label(visit), fill, outline, Cue.visit(visit));
    }
    missedColumn(right);
    int leftOut = trace.size() - graph.shown().size();
    if (leftOut > 0) {
      scene.note(
          (graph.route().isEmpty()
                  ? "Shown: the first states of the first layers."
                  : "Shown: the route and some of its neighbors.")
              + " Left out: "
              + (trace.isCutShort() ? "over " : "")
              + TextMetrics.count(leftOut, "other state")
              + " that the search reached.");
    }
  }

  /** Gives the left edge of the next column. */
  private double placeColumns() {
    double left = SceneBuilder.LEFT;
    for (Map.Entry<Integer, List<Integer>> layer : layers.entrySet()) {
      int depth = layer.getKey();
      List<Integer> visits = layer.getValue();
      if (depth > 0 && !layers.containsKey(depth - 1)) {
        String skipped =
            TextMetrics.count(depth - requireNonNull(layers.lowerKey(depth)) - 1L, "more layer");
        scene.caption(
            new Point(left + SceneBuilder.nodeWidth(skipped) / 2, rowY(0, 1)),
            skipped,
            Palette.ROUTE,
            Cue.ALWAYS);
        left += SceneBuilder.nodeWidth(skipped) + gap;
      }
      int hidden = columnSizes[depth] - visits.size();
      String heading = trace.hasCosts() ? TextMetrics.count(depth, "move") : "depth " + depth;
      double width = columnWidth(heading, Views.map(visits, this::label));
      double x = left + width / 2;
      scene.caption(new Point(x, SceneBuilder.TOP + 8), heading, Palette.MUTED, Cue.ALWAYS);
      for (int row = 0; row < visits.size(); row++) {
        centers.put(visits.get(row), new Point(x, rowY(row, visits.size())));
      }
      if (hidden > 0) {
        scene.caption(
            new Point(x, rowY(visits.size() - 1, visits.size()) + 2 * TextMetrics.ROW),
            "+" + TextMetrics.number(hidden),
            Palette.MUTED,
            Cue.ALWAYS);
      }
      left += width + gap;
    }
    return left;
  }

  private static double columnWidth(String heading, List<String> labels) {
    return labels.stream()
        .mapToDouble(SceneBuilder::nodeWidth)
        .reduce(TextMetrics.width(heading, TextMetrics.BODY), Math::max);
  }

  private double rowY(int row, int rowCount) {
    return SceneBuilder.TOP + 40 + (row + (tallest - rowCount) / 2.0) * rowHeight;
  }

  private void missedColumn(double left) {
    List<String> labels = Views.map(graph.missed(), name -> TextMetrics.label(name, LONGEST_LABEL));
    double x = left + columnWidth("not reached", labels) / 2;
    if (!labels.isEmpty()) {
      scene.caption(new Point(x, SceneBuilder.TOP + 8), "not reached", Palette.MUTED, Cue.ALWAYS);
    }
    for (int row = 0; row < labels.size(); row++) {
      scene.node(
          new Point(x, rowY(row, labels.size())),
          labels.get(row),
          Palette.FLOOR,
          Palette.MUTED,
          Cue.ALWAYS);
    }
  }

  private boolean isInTree(GraphPicture.Edge edge) {
    return trace.parent(edge.to()) == edge.from();
  }

  private void treeEdge(GraphPicture.Edge edge) {
    scene.edge(
        graph.isDirected(),
        new Shape.Line(edgeCurve(edge.from(), edge.to()), 1.3, Palette.MUTED, Purpose.LINK),
        Cue.visit(edge.to()));
  }

  private void otherEdge(GraphPicture.Edge edge) {
    if (graph.isDirected() || edge.from() < edge.to()) {
      scene.edge(
          graph.isDirected(),
          new Shape.Line(edgeCurve(edge.from(), edge.to()), 1.1, Palette.FAINT, Purpose.DECORATION),
          Cue.ALWAYS);
    }
  }

  private void routeEdges() {
    List<Integer> route = graph.route();
    for (int step = 1; step < route.size(); step++) {
      if (centers.containsKey(route.get(step - 1)) && centers.containsKey(route.get(step))) {
        scene.arrow(
            new Shape.Line(
                edgeCurve(route.get(step - 1), route.get(step)), 3, Palette.ROUTE, Purpose.LINK),
            Cue.step(step));
      }
    }
  }

  /** An edge runs between the columns where it can, and else bows out below them. */
  private List<Point> edgeCurve(int from, int to) {
    int layersAhead = columnOf[to] - columnOf[from];
    if (layersAhead == -1) {
      Point start = side(from, -1).plus(0, 7);
      Point end = side(to, 1).plus(0, 7);
      double bend = (start.x() + end.x()) / 2;
      return SceneBuilder.curve(
          start, new Point(bend, start.y() + 7), new Point(bend, end.y() + 7), end);
    }
    if (layersAhead < 0 || layersAhead > 1) {
      double lean = 20.0 * Integer.signum(layersAhead);
      Point start = center(from).plus(0, SceneBuilder.NODE_HEIGHT / 2);
      Point end = center(to).plus(0, SceneBuilder.NODE_HEIGHT / 2 + 2);
      double low = Math.max(start.y(), end.y()) + Math.min(60, 14.0 * (1 + Math.abs(layersAhead)));
      return SceneBuilder.curve(
          start, new Point(start.x() + lean, low), new Point(end.x() - lean, low), end);
    }
    Point start = side(from, 1);
    Point end = side(to, layersAhead == 0 ? 1 : -1);
    double bend =
        layersAhead == 0
            ? Math.max(start.x(), end.x())
                + Math.min(gap / 2, 12 + Math.abs(end.y() - start.y()) / 8)
            : (start.x() + end.x()) / 2;
    return SceneBuilder.curve(start, new Point(bend, start.y()), new Point(bend, end.y()), end);
  }

  private Point side(int visit, int direction) {
    return center(visit).plus(direction * (SceneBuilder.nodeWidth(label(visit)) / 2 + 2), 0);
  }

  private Point center(int visit) {
    return requireNonNull(centers.get(visit));
  }

  private String label(int visit) {
    String name = TextMetrics.label(trace.name(visit), LONGEST_LABEL);
    return trace.hasCosts() ? name + ": " + TextMetrics.cost(trace.cost(trace.depth(visit))) : name;
  }
}
