package dev.breadth.domain.graph;

/**
 * The names of the vertices, ascending: as numbers if all are integers, else by code point. {@code
 * 007} and {@code 7} are two names.
 */
public sealed interface Names permits NumberNames, TextNames {
  /** The most bytes in a name, as UTF-8. */
  int LONGEST_NAME = 65_535;

  /** Why a name that holds a zero byte, or is not UTF-8, is refused. */
  String NOT_TEXT =
      "this is not UTF-8 text; save it as UTF-8 or, if it is packed, give it the ending .gz";

  int size();

  String name(int vertex);

  /** The vertex of exactly this name, or -1. */
  int find(String name);
}
