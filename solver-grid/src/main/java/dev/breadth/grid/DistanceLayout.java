package dev.breadth.grid;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.memo.Memo;
import java.util.List;

/**
 * Distances as lines of text, laid out like the map: {@code #} is a wall, and {@code .} was not
 * reached. Each line is made when it is asked for.
 */
final class DistanceLayout {
  private final DistanceMap distances;
  private final Terrain cells;
  private final Memo memo = new Memo();

  private DistanceLayout(DistanceMap distances, Terrain cells) {
    this.distances = distances;
    this.cells = cells;
  }

  /** {@code cells} is the terrain of a mover of one cell. */
  static List<String> lines(DistanceMap distances, Terrain cells) {
    return Views.of(cells.base().rows(), new DistanceLayout(distances, cells)::line);
  }

  private String line(int row) {
    int width = memo.get(Integer.class, () -> Integer.toString(distances.deepest()).length());
    Floor floor = cells.base();
    StringBuilder line = new StringBuilder(floor.columns() * (width + 1));
    for (int column = 0; column < floor.columns(); column++) {
      int depth = distances.depthAt(row, column);
      String text =
          depth != DistanceMap.UNREACHED
              ? Integer.toString(depth)
              : cells.canStand(floor.index(row, column)) ? "." : "#";
      for (int gap = width - text.length() + (column == 0 ? 0 : 1); gap > 0; gap--) {
        line.append(' ');
      }
      line.append(text);
    }
    return line.toString();
  }
}
