package dev.breadth.file.format.tiled;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.GridBuilder;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Symbol;
import dev.breadth.spi.input.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** Makes a grid of one tile layer. Each cell shows its tile's id, and 0 if it has none. */
final class TiledMap {
  private TiledMap() {}

  /** The tiles of a chunk, or of a whole layer, row by row. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Patch(Area area, int[] ids) {
    Patch(Element layer, Element part, Area area) {
      this(area, TileData.decode(layer, part, area.width() * area.height()));
    }
  }

  static Grid toGrid(Element map, Optional<String> layerName, Source source) {
    Optional<MoveSet> hexagons = hexagons(map);
    List<TiledLayer> layers = TiledLayer.allIn(map);
    Element layer = TiledLayer.choose(source.name(), layers, layerName).element();
    boolean isInfinite = List.of("1", "true").contains(map.text("infinite"));
    Area whole = isInfinite ? Area.around(map, layers) : Area.sizeOf(map);
    List<Patch> patches = new ArrayList<>();
    if (isInfinite && layer.data.toString().isBlank()) {
      layer.children.forEach(chunk -> patches.add(new Patch(layer, chunk, Area.ofChunk(chunk))));
    } else if (!isInfinite && Area.sizeOf(layer).equals(whole)) {
      patches.add(new Patch(layer, layer, whole));
    } else {
      throw layer.damaged("the layer does not have the size of the map");
    }
    if (whole.x() < 0 || whole.y() < 0) {
      source.note(
          "the map is infinite, and its row 0, column 0 is the tile at x "
              + whole.x()
              + ", y "
              + whole.y());
    }
    Grid grid = assemble(whole, patches);
    return hexagons.map(grid::asHexagons).orElse(grid);
  }

  /**
   * Isometric and oblique maps are drawn at a slant, but their tiles have the neighbors of squares.
   */
  private static Optional<MoveSet> hexagons(Element map) {
    String orientation = map.text("orientation");
    return switch (orientation) {
      case "orthogonal", "isometric", "oblique" -> Optional.empty();
      case "hexagonal" -> Optional.of(layout(map));
      case "" ->
          throw map.mistake(
              "it states no orientation, so it is no Tiled map; give the map itself, not its tileset");
      default ->
          throw map.mistake(
              "a map with the orientation "
                  + BadInputException.quote(orientation)
                  + " is not read, as its neighbors are those of neither squares nor hexagons; use an orthogonal, isometric or hexagonal one");
    };
  }

  private static MoveSet layout(Element map) {
    Map<String, String> stated = map.attributes;
    return switch (stated.getOrDefault("staggerindex", "odd")
        + " "
        + stated.getOrDefault("staggeraxis", "y")) {
      case "odd y" -> MoveSet.HEX_ODD_R;
      case "even y" -> MoveSet.HEX_EVEN_R;
      case "odd x" -> MoveSet.HEX_ODD_Q;
      case "even x" -> MoveSet.HEX_EVEN_Q;
      default ->
          throw map.damaged("the staggeraxis must be x or y, and the staggerindex odd or even");
    };
  }

  private static Grid assemble(Area whole, List<Patch> patches) {
    GridBuilder grid = new GridBuilder(id -> new Symbol(id, Symbol.Ground.UNDECIDED));
    grid.expect(whole.height(), whole.width());
    Queue<Patch> waiting = new PriorityQueue<>(Comparator.comparingLong(patch -> patch.area.y()));
    waiting.addAll(patches);
    List<Patch> crossed = new ArrayList<>();
    String[] row = new String[(int) whole.width()];
    for (long y = whole.y(); y < whole.y() + whole.height(); y++) {
      while (!waiting.isEmpty() && waiting.element().area.y() == y) {
        crossed.add(waiting.remove());
      }
      Arrays.fill(row, "0");
      for (Patch patch : crossed) {
        int width = (int) patch.area.width();
        int first = (int) (y - patch.area.y()) * width;
        for (int column = 0; column < width; column++) {
          row[(int) (patch.area.x() - whole.x()) + column] =
              Integer.toString(patch.ids[first + column]);
        }
      }
      grid.addRow(Arrays.asList(row));
      long next = y + 1;
      crossed.removeIf(patch -> patch.area.y() + patch.area.height() == next);
    }
    return grid.build(/* isTyped= */ false);
  }
}
