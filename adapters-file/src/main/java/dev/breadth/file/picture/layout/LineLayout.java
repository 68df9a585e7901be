package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.LinePicture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.domain.route.Route;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Palette;
import dev.breadth.file.picture.scene.Point;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.Shape.Purpose;
import dev.breadth.file.picture.scene.TextMetrics;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/**
 * Arcs on an axis: forward moves on one side, backward moves on the other. Positions that lie far
 * apart are spaced evenly, and if their numbers do not fit side by side, the axis runs down.
 */
final class LineLayout {
  private static final int MOST_WITHOUT_ROUTE = 20;
  private static final int MOST_ENDS = 5;
  private static final double HIGHEST_ARC = 96;

  private final LinePicture line;
  private final SceneBuilder scene;
  private final List<Arc> arcs = new ArrayList<>();
  private final List<Long> ticks;
  private final double labelWidth;
  private final boolean runsDown;
  private final double spacing;

  private record Arc(long from, long to, String label, Cue cue) {}

  LineLayout(LinePicture line, SceneBuilder scene) {
    this.line = line;
    this.scene = scene;
    TreeSet<Long> marked = new TreeSet<>();
    line.route().ifPresentOrElse(route -> addRoute(route, marked), () -> addSearch(marked));
    this.labelWidth = Math.max(width(marked.first()), width(marked.last()));
    double room = scene.medium().width() + 160;
    long fitting = (long) (room / (labelWidth + 4));
    boolean isToScale = Long.compareUnsigned(marked.last() - marked.first(), fitting) < 0;
    this.ticks =
        isToScale
            ? LongStream.rangeClosed(marked.first(), marked.last()).boxed().toList()
            : List.copyOf(marked);
    this.runsDown = ticks.size() > fitting;
    this.spacing =
        runsDown
            ? 2 * TextMetrics.ROW
            : Math.max(
                labelWidth + 4, Math.min(labelWidth + 48, scene.medium().width() / ticks.size()));
    if (!isToScale) {
      scene.note("Not to scale: only the positions that matter are marked.");
    }
  }

  private static double width(long position) {
    return SceneBuilder.nodeWidth(Long.toString(position));
  }

  private void addRoute(Route<Long> route, Set<Long> marked) {
    marked.add(route.states().getFirst());
    for (RouteSegment segment : RouteSegment.of(route)) {
      long to = route.states().get(segment.to());
      marked.add(to);
      arcs.add(
          new Arc(route.states().get(segment.from()), to, segment.label(), Cue.step(segment.to())));
    }
  }

  private void addSearch(Set<Long> marked) {
    line.ends().stream().limit(MOST_ENDS).forEach(marked::add);
    List<Long> reached = line.reached();
    for (int visit = 0; visit < Math.min(reached.size(), MOST_WITHOUT_ROUTE); visit++) {
      marked.add(reached.get(visit));
      int parent = line.trace().parent(visit);
      if (parent != Trace.NO_PARENT) {
        arcs.add(new Arc(reached.get(parent), reached.get(visit), "", Cue.visit(visit)));
      }
    }
    if (reached.size() > MOST_WITHOUT_ROUTE) {
      scene.note("Arcs lead to the first " + MOST_WITHOUT_ROUTE + " states only.");
    }
  }

  void draw() {
    List<Long> route = line.route().map(Route::states).orElse(List.of());
    int deepest = route.size() - 1;
    for (long position : ticks) {
      int visit = line.reached().indexOf(position);
      deepest = visit < 0 ? deepest : Math.max(deepest, line.trace().depth(visit));
    }
    scene.colorDepthsTo(line.trace().size() == 0 ? 0 : deepest); // Free moves have no depth.
    List<Point> axis = List.of(at(-0.5, 0), at(ticks.size() - 0.5, 0));
    scene.add(new Shape.Line(axis, 1.5, Palette.FAINT, Purpose.DECORATION), Cue.ALWAYS);
    arcs.forEach(this::arc);
    for (int tick = 0; tick < ticks.size(); tick++) {
      tick(tick, route.indexOf(ticks.get(tick)));
    }
  }

  private void tick(int tick, int step) {
    long position = ticks.get(tick);
    String label = Long.toString(position);
    int visit = line.reached().indexOf(position);
    Cue cue = visit < 0 ? Cue.ALWAYS : Cue.visit(visit);
    double width = runsDown ? labelWidth : width(position);
    if (step >= 0) {
      scene.node(at(tick, 0), label, width, scene.depthColor(step), Palette.ROUTE, cue);
    } else if (visit >= 0) {
      int fill = scene.depthColor(line.trace().depth(visit));
      scene.node(at(tick, 0), label, width, fill, fill, cue);
    } else {
      int outline = line.ends().contains(position) ? Palette.MUTED : Palette.FLOOR;
      scene.node(at(tick, 0), label, width, Palette.FLOOR, outline, cue);
    }
  }

  private void arc(Arc arc) {
    int side = arc.to() > arc.from() ? 1 : -1;
    double from = ticks.indexOf(arc.from()) + side * 5 / spacing;
    double to = ticks.indexOf(arc.to()) - side * 5 / spacing;
    double foot = side * (clearance() + 3);
    double peak = foot + side * height(arc);
    double handle = foot + side * height(arc) * 4 / 3;
    double lean = (to - from) / 8;
    List<Point> points =
        SceneBuilder.curve(
            at(from, foot), at(from + lean, handle), at(to - lean, handle), at(to, foot));
    boolean isRoute = line.route().isPresent();
    scene.arrow(
        new Shape.Line(
            points, isRoute ? 2.4 : 1.3, isRoute ? Palette.ROUTE : Palette.MUTED, Purpose.LINK),
        arc.cue());
    double aside = runsDown ? SceneBuilder.nodeWidth(arc.label()) / 2 + 2 : 14;
    scene.caption(at((from + to) / 2, peak + side * aside), arc.label(), Palette.INK, arc.cue());
  }

  private double height(Arc arc) {
    int span = Math.abs(ticks.indexOf(arc.to()) - ticks.indexOf(arc.from()));
    return Math.min(HIGHEST_ARC, 8 + span * spacing / 4);
  }

  private double clearance() {
    return (runsDown ? labelWidth : SceneBuilder.NODE_HEIGHT) / 2;
  }

  /** The point at a tick, and so far to the side of the forward moves. */
  private Point at(double tick, double aside) {
    double along = (tick + 0.5) * spacing;
    double before = 0;
    for (Arc arc : arcs) {
      if ((arc.to() > arc.from()) != runsDown) {
        before =
            Math.max(
                before, height(arc) + (runsDown ? SceneBuilder.nodeWidth(arc.label()) + 8 : 24));
      }
    }
    double axis = Math.ceil((before + clearance()) / TextMetrics.ROW) * TextMetrics.ROW + 8;
    return runsDown
        ? new Point(SceneBuilder.LEFT + axis + aside, SceneBuilder.TOP - 8 + along)
        : new Point(SceneBuilder.LEFT + along, SceneBuilder.TOP - TextMetrics.ROW + axis - aside);
  }
}
