package dev.breadth.file.format.tiled;

import dev.breadth.domain.grid.Grid;
import java.util.List;
import java.util.Optional;

/** A rectangle of tiles, in Tiled's coordinates. */
record Area(long x, long y, long width, long height) {
  /** The area of a map of fixed size, or of one of its layers. */
  static Area sizeOf(Element element) {
    return new Area(0, 0, element.number("width"), element.number("height")).checked(element);
  }

  static Area ofChunk(Element chunk) {
    Area size = sizeOf(chunk);
    return new Area(chunk.number("x"), chunk.number("y"), size.width, size.height);
  }

  /**
   * The area of an infinite map. It holds the chunks of all layers, so that a cell is the same tile
   * in each. It also holds 0,0, so that cells have Tiled's numbers unless some of those are
   * negative. It begins at even numbers, so that the same hexagons are shifted.
   */
  static Area around(Element map, List<TiledLayer> layers) {
    long left = 0;
    long top = 0;
    long right = Long.MIN_VALUE;
    long bottom = Long.MIN_VALUE;
    for (TiledLayer layer : layers) {
      for (Element chunk : layer.hasTiles() ? layer.element().children : List.<Element>of()) {
        Area area = ofChunk(chunk);
        left = Math.min(left, area.x & -2);
        top = Math.min(top, area.y & -2);
        right = Math.max(right, area.x + area.width);
        bottom = Math.max(bottom, area.y + area.height);
      }
    }
    return new Area(left, top, right - left, bottom - top).checked(map);
  }

  private Area checked(Element element) {
    Optional<String> problem = Grid.sizeProblem(height, width);
    if (problem.isPresent()) {
      throw element.mistake(problem.get());
    }
    return this;
  }
}
