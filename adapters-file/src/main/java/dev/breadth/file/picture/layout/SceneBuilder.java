package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Shape.Purpose;
import dev.breadth.file.picture.scene.TextMetrics;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the shapes of a scene: a title, a body that a layout fills, a legend and notes. The
 * scene grows to hold them.
 */
final class SceneBuilder {
  static final double LEFT = 24;
  static final double TOP = 64;
  static final double NODE_HEIGHT = 26;
  static final double SMALL = 12;
  private static final int CURVE_PIECES = 24;
  private static final double RAMP_WIDTH = 192;

  private final Medium medium;
  private final String title;
  private final List<Scene.Mark> marks = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private double right;
  private double bottom;
  private double pixelsPerUnit = 2;
  private Ramp ramp = Ramp.ofDepths(0);

  SceneBuilder(Medium medium, String title) {
    this.medium = medium;
    this.title = title;
    add(
        new Shape.Text(new Point(LEFT, 34), title, 19, Palette.INK, /* isBold= */ true),
        Cue.ALWAYS);
  }

  Medium medium() {
    return medium;
  }

  /** Sets the depth that gets the darkest color; call it before {@link #depthColor}. */
  void colorDepthsTo(long depth) {
    ramp = Ramp.ofDepths(depth);
  }

  /** The same for the depths, or the costs, of a whole search. */
  Ramp colorBy(Trace trace) {
    ramp = Ramp.of(trace);
    return ramp;
  }

  int depthColor(long depth) {
    return ramp.color(BigDecimal.valueOf(depth));
  }

  void setPixelsPerUnit(double scale) {
    pixelsPerUnit = scale;
  }

  void note(String sentence) {
    notes.add(sentence);
  }

  void add(Shape shape, Cue cue) {
    marks.add(new Scene.Mark(shape, cue));
    switch (shape) {
      case Shape.Box box -> cover(box.center().plus(box.width() / 2, box.height() / 2));
      case Shape.Text text -> cover(text.left().plus(text.width(), text.size() / 2));
      case Shape.Cells cells -> cover(cells.corner().plus(cells.width(), cells.height()));
      case Shape.Line line -> line.points().forEach(this::cover);
    }
  }

  private void cover(Point point) {
    right = Math.max(right, point.x());
    bottom = Math.max(bottom, point.y());
  }

  void caption(Point center, String text, int color, Cue cue) {
    double size = medium.isTerminal() ? TextMetrics.BODY : SMALL;
    add(Shape.Text.centered(center, text, size, color, /* isBold= */ false), cue);
  }

  /** A width that holds the label, in whole characters. */
  static double nodeWidth(String label) {
    return TextMetrics.width(label, TextMetrics.BODY) + 2 * TextMetrics.COLUMN;
  }

  /** A state as its name in a box. */
  void node(Point center, String label, int fill, int outline, Cue cue) {
    node(center, label, Math.max(NODE_HEIGHT - 2, nodeWidth(label)), fill, outline, cue);
  }

  void node(Point center, String label, double width, int fill, int outline, Cue cue) {
    add(new Shape.Box(center, width, NODE_HEIGHT, NODE_HEIGHT / 2 - 3, fill, outline), cue);
    boolean isBold = outline == Palette.ROUTE;
    add(Shape.Text.centered(center, label, TextMetrics.BODY, Palette.inkOn(fill), isBold), cue);
  }

  /** The cubic curve from {@code from} to {@code to} with these two control points. */
  static List<Point> curve(Point from, Point first, Point second, Point to) {
    List<Point> points = new ArrayList<>();
    for (int piece = 0; piece <= CURVE_PIECES; piece++) {
      double share = (double) piece / CURVE_PIECES;
      Point middle = first.toward(second, share);
      Point early = from.toward(first, share).toward(middle, share);
      points.add(early.toward(middle.toward(second.toward(to, share), share), share));
    }
    return points;
  }

  void edge(boolean isDirected, Shape.Line line, Cue cue) {
    if (isDirected) {
      arrow(line, cue);
    } else {
      add(line, cue);
    }
  }

  /** A line with a head at its last point. */
  void arrow(Shape.Line line, Cue cue) {
    add(line, cue);
    Point tip = line.points().getLast();
    Point before = line.points().get(line.points().size() - 2);
    Point back = tip.toward(before, (4 + line.width()) / tip.distanceTo(before));
    double across = (tip.y() - back.y()) * 0.6;
    double down = (back.x() - tip.x()) * 0.6;
    List<Point> head = List.of(back.plus(across, down), tip, back.plus(-across, -down));
    add(new Shape.Line(head, line.width(), line.color(), Purpose.DECORATION), cue);
  }

  Scene finish() {
    if (ramp.greatest().signum() > 0 && medium.hasColor()) {
      legend(nextRow() + (medium.isTerminal() ? TextMetrics.ROW : 8));
    }
    for (String note : notes) {
      Point left = new Point(LEFT, nextRow());
      add(new Shape.Text(left, note, SMALL, Palette.MUTED, /* isBold= */ false), Cue.ALWAYS);
    }
    return new Scene(
        title, Math.ceil(right + LEFT), Math.ceil(bottom + LEFT), pixelsPerUnit, marks);
  }

  private double nextRow() {
    return medium.isTerminal()
        ? (Math.ceil(bottom / TextMetrics.ROW) + 0.5) * TextMetrics.ROW
        : bottom + 16;
  }

  private void legend(double y) {
    byte[] tones = ramp.tones();
    Point bar = new Point(LEFT + 8 * TextMetrics.COLUMN, y);
    add(
        new Shape.Text(new Point(LEFT, y), ramp.measure() + " 0", SMALL, Palette.INK, false),
        Cue.ALWAYS);
    add(
        new Shape.Cells(bar.plus(-4, -6), RAMP_WIDTH, 12, tones.length, tones, new int[0]),
        Cue.ALWAYS);
    add(
        new Shape.Text(
            bar.plus(RAMP_WIDTH + 5, 0),
            TextMetrics.cost(ramp.greatest()),
            SMALL,
            Palette.INK,
            false),
        Cue.ALWAYS);
  }
}
