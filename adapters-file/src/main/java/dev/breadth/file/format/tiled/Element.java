package dev.breadth.file.format.tiled;

import dev.breadth.domain.failure.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A map, a layer, a group of layers or a chunk of a layer, as both of Tiled's formats describe it.
 * Its tiles stay encoded, since only those of one layer are wanted.
 */
final class Element {
  /** The attribute that tells the kinds of layer apart, and its values in the JSON format. */
  static final String TYPE = "type";

  static final String TILE_LAYER = "tilelayer";
  static final String CHUNK = "chunk";

  private static final int MOST_DEPTH = 100;

  final Map<String, String> attributes = new HashMap<>();
  final List<Element> children = new ArrayList<>();

  /** Base64, or numbers with commas between them. */
  final StringBuilder data = new StringBuilder();

  private final String file;
  private final long line;
  private final int depth;

  /** A whole map. */
  Element(String file, long line) {
    this(file, line, 0);
  }

  private Element(String file, long line, int depth) {
    this.file = file;
    this.line = line;
    this.depth = depth;
  }

  Element addChild(long childLine) {
    if (depth == MOST_DEPTH) {
      throw mistake("groups are nested past the limit of " + MOST_DEPTH + " levels; ungroup some");
    }
    Element child = new Element(file, childLine, depth + 1);
    children.add(child);
    return child;
  }

  /** An attribute; empty if it is missing. */
  String text(String name) {
    return attributes.getOrDefault(name, "");
  }

  int number(String name) {
    try {
      return Integer.parseInt(text(name).strip());
    } catch (NumberFormatException notNumber) {
      throw damaged("the " + name + " is missing or no whole number");
    }
  }

  BadInputException damaged(String problem) {
    return mistake(problem + "; save the map again in Tiled");
  }

  BadInputException mistake(String problem) {
    return BadInputException.at(file, line, problem);
  }
}
