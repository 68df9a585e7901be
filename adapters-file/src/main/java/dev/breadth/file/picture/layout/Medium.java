package dev.breadth.file.picture.layout;

import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.picture.Chart;
import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.LinePicture;
import dev.breadth.domain.picture.MapPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.TextMetrics;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The resolution and colors of what a picture is drawn on: a file or a terminal.
 *
 * @param isTerminal whether the picture is made of characters
 * @param mostCells a map with a longer side is scaled down
 */
public record Medium(boolean isTerminal, int mostCells, boolean hasColor) {
  public static final Medium DOCUMENT =
      new Medium(/* isTerminal= */ false, 1024, /* hasColor= */ true);
  public static final Medium IMAGE =
      new Medium(/* isTerminal= */ false, 4096, /* hasColor= */ true);

  public static Medium terminal(boolean hasColor) {
    return new Medium(/* isTerminal= */ true, 64, hasColor);
  }

  /** The width that a layout aims to stay within. */
  double width() {
    return isTerminal ? 80 * TextMetrics.COLUMN : 960;
  }

  /** The picture of a finding, laid out for this medium. */
  public Scene layOut(Picture picture, Finding finding) {
    return switch (picture) {
      case Chart chart -> ChartLayout.of(chart, this);
      case MapPicture map -> titled(map, finding, scene -> new MapLayout(map, scene).draw());
      case GraphPicture graph ->
          titled(graph, finding, scene -> new GraphLayout(graph, scene).draw());
      case LinePicture line -> titled(line, finding, scene -> new LineLayout(line, scene).draw());
      case ChainPicture chain ->
          titled(chain, finding, scene -> new ChainLayout(chain, scene).draw());
    };
  }

  private Scene titled(Picture picture, Finding finding, Consumer<SceneBuilder> layout) {
    SceneBuilder scene = new SceneBuilder(this, title(picture, finding));
    layout.accept(scene);
    return scene.finish();
  }

  private static String title(Picture picture, Finding finding) {
    List<String> route = picture.routeNames();
    if (finding instanceof Finding.None none) {
      return "No route: "
          + none.reason().label().replace('-', ' ')
          + (route.isEmpty() ? "" : "; this gets closest");
    }
    if (route.isEmpty()) {
      Trace trace = picture.trace();
      return trace.size() == 0
          ? "The map"
          : (trace.isCutShort() ? "The first " : "")
              + TextMetrics.count(trace.size(), "state")
              + (trace.hasCosts()
                  ? " at costs up to " + TextMetrics.cost(Ramp.of(trace).greatest())
                  : " in " + TextMetrics.count(trace.layerCount(), "layer"));
    }
    long steps = finding instanceof Finding.Measured measured ? measured.steps() : route.size() - 1;
    String length = TextMetrics.count(steps, "step");
    if (finding instanceof Finding.Failure) {
      return "Best found so far: " + length;
    }
    return costOf(finding).map(cost -> "Cost " + TextMetrics.cost(cost) + " in ").orElse("")
        + length
        + " from "
        + TextMetrics.label(route.getFirst(), 24)
        + " to "
        + TextMetrics.label(route.getLast(), 24);
  }

  private static Optional<BigDecimal> costOf(Finding finding) {
    if (finding instanceof Finding.Cheapest cheapest) {
      return Optional.of(cheapest.cost());
    }
    return finding instanceof Finding.Cost least ? Optional.of(least.cost()) : Optional.empty();
  }
}
