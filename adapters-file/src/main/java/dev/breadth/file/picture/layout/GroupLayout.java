package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.GroupPicture;
import dev.breadth.domain.route.Views;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.ArrayList;
import java.util.List;

/**
 * Each group as a ring, or as a column if it is a side. Groups fill the page as words fill lines.
 */
final class GroupLayout {
  private static final int LONGEST_LABEL = 17;
  private static final double GAP = 5 * TextMetrics.COLUMN;
  private static final double ROW_HEIGHT = 3 * TextMetrics.ROW;

  private record Node(Point center, String label, int fill) {
    /** Where a line to another point leaves this node's box. */
    Point edgeToward(Point other) {
      double across = (SceneBuilder.nodeWidth(label) / 2 + 3) / Math.abs(other.x() - center.x());
      double down = (SceneBuilder.NODE_HEIGHT / 2 + 3) / Math.abs(other.y() - center.y());
      return center.toward(other, Math.min(across, down));
    }
  }

  private final GroupPicture picture;
  private final SceneBuilder scene;
  private final List<Node> nodes = new ArrayList<>();

  /** The top left of the next group, and the lowest edge so far. */
  private Point next = new Point(SceneBuilder.LEFT, SceneBuilder.TOP + TextMetrics.ROW / 2.0);

  private double bottom;

  GroupLayout(GroupPicture picture, SceneBuilder scene) {
    this.picture = picture;
    this.scene = scene;
  }

  void draw() {
    for (int index = 0; index < picture.groups().size(); index++) {
      place(
          picture.groups().get(index), Palette.color(Palette.tone(index, picture.groups().size())));
    }
    picture.edges().forEach(this::edge);
    boolean isCycle = picture.kind() == GroupPicture.Kind.CYCLE;
    nodes.forEach(node ->
        scene.node(
            node.center(),
            node.label(),
            node.fill(),
            isCycle ? Palette.ROUTE : node.fill(),
            Cue.ALWAYS));
  }

  private void place(GroupPicture.Group group, int fill) {
    List<String> labels = Views.map(group.names(), name -> TextMetrics.label(name, LONGEST_LABEL));
    double nodeWidth =
        labels.stream()
            .mapToDouble(SceneBuilder::nodeWidth)
            .reduce(SceneBuilder.nodeWidth(group.heading()), Math::max);
    boolean isSide = picture.kind() == GroupPicture.Kind.SIDES;
    List<Point> offsets =
        isSide
            ? Views.of(labels.size(), row -> new Point(0, row * 2.0 * TextMetrics.ROW))
            : ring(labels.size(), nodeWidth);
    double width = nodeWidth + 2 * offsets.stream().mapToDouble(Point::x).reduce(0, Math::max);
    if (next.x() > SceneBuilder.LEFT && next.x() + width > scene.medium().width()) {
      next = new Point(SceneBuilder.LEFT, bottom + ROW_HEIGHT);
    }
    Point top = next.plus(width / 2, 0);
    scene.caption(top, group.heading(), Palette.MUTED, Cue.ALWAYS);
    for (int at = 0; at < labels.size(); at++) {
      Point center = top.plus(offsets.get(at).x(), offsets.get(at).y() + 2 * TextMetrics.ROW);
      nodes.add(new Node(center, labels.get(at), fill));
      bottom = Math.max(bottom, center.y());
    }
    next = next.plus(width + (isSide ? 6 : 1) * GAP, 0);
  }

  /** Clockwise from the top. Rows are evenly spaced, so that no two boxes overlap, however wide. */
  private static List<Point> ring(int count, double nodeWidth) {
    int rows = count / 2 + 1;
    double lastRow = count % 2 == 0 ? rows - 1 : rows - 0.5;
    double radius = nodeWidth / 2 + GAP / 2 + TextMetrics.COLUMN * count;
    return Views.of(
        count,
        at -> {
          int row = Math.min(at, count - at);
          double height = 2 * row / lastRow - 1;
          return new Point(
              (at == row ? 1 : -1) * radius * Math.sqrt(1 - height * height), row * ROW_HEIGHT);
        });
  }

  private void edge(GraphPicture.Edge edge) {
    Node from = nodes.get(edge.from());
    Node to = nodes.get(edge.to());
    boolean isCycle = picture.kind() == GroupPicture.Kind.CYCLE;
    Shape.Line line =
        new Shape.Line(
            List.of(from.edgeToward(to.center()), to.edgeToward(from.center())),
            isCycle ? 2.4 : 1.3,
            isCycle ? Palette.ROUTE : Palette.MUTED,
            Shape.Purpose.LINK);
    scene.edge(picture.isDirected(), line, Cue.ALWAYS);
  }
}
