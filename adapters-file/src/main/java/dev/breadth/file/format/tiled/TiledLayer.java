package dev.breadth.file.format.tiled;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A layer of a map.
 *
 * @param path its name after those of its groups, with a slash after each
 */
record TiledLayer(String path, Element element) {
  private static final int MOST_LISTED = 12;

  /** All layers of a map, from the bottom up, with those in groups. */
  static List<TiledLayer> allIn(Element map) {
    List<TiledLayer> layers = new ArrayList<>();
    collect(map, "", layers);
    return layers;
  }

  private static void collect(Element group, String prefix, List<TiledLayer> layers) {
    for (Element child : group.children) {
      TiledLayer layer = new TiledLayer(prefix + child.text("name"), child);
      layers.add(layer);
      if (!layer.hasTiles()) {
        collect(child, layer.path + "/", layers);
      }
    }
  }

  boolean hasTiles() {
    return element.text(Element.TYPE).equals(Element.TILE_LAYER);
  }

  /** The tile layer of this name or path, or with neither given, the only one. */
  static TiledLayer choose(String file, List<TiledLayer> layers, Optional<String> name) {
    List<TiledLayer> tiled = layers.stream().filter(TiledLayer::hasTiles).toList();
    if (tiled.isEmpty()) {
      throw new BadInputException(
          file + ": the map has no tile layer, and only tiles are read; draw its walls with tiles");
    }
    List<TiledLayer> fitting = name.isEmpty() ? tiled : named(tiled, name.get());
    if (fitting.size() == 1) {
      return fitting.getFirst();
    }
    if (name.isEmpty()) {
      throw new BadInputException(
          file
              + ": the map has "
              + tiled.size()
              + " tile layers; give --layer with the one that shows the walls: "
              + listed(tiled));
    }
    String quoted = BadInputException.quote(name.get());
    if (fitting.size() > 1) {
      throw new BadInputException(
          file
              + ": several layers are named "
              + quoted
              + "; rename one, or give --layer with its groups: "
              + listed(fitting));
    }
    throw new BadInputException(
        file
            + (named(layers, name.get()).isEmpty()
                ? ": there is no layer " + quoted
                : ": the layer " + quoted + " holds no tiles of its own")
            + "; --layer takes "
            + listed(tiled));
  }

  private static List<TiledLayer> named(List<TiledLayer> layers, String name) {
    List<TiledLayer> byPath = layers.stream().filter(layer -> layer.path.equals(name)).toList();
    return byPath.isEmpty()
        ? layers.stream().filter(layer -> layer.element.text("name").equals(name)).toList()
        : byPath;
  }

  private static String listed(List<TiledLayer> layers) {
    return layers.stream()
            .limit(MOST_LISTED)
            .map(layer -> BadInputException.quote(layer.path))
            .collect(joining(", "))
        + (layers.size() > MOST_LISTED ? ", ..." : "");
  }
}
