package dev.breadth.file.picture.layout;

import dev.breadth.domain.picture.BarPicture;
import dev.breadth.domain.picture.Chart;
import dev.breadth.domain.picture.GroupPicture;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.TextMetrics;

/** Lays out the pictures that have a title of their own. */
final class ChartLayout {
  private ChartLayout() {}

  static Scene of(Chart chart, Medium medium) {
    SceneBuilder scene = new SceneBuilder(medium, TextMetrics.printable(chart.title()));
    if (chart instanceof BarPicture bars) {
      BarLayout.draw(bars, scene);
    } else {
      new GroupLayout((GroupPicture) chart, scene).draw();
    }
    if (!chart.note().isEmpty()) {
      scene.note(TextMetrics.printable(chart.note()));
    }
    return scene.finish();
  }
}
