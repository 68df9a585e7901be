package dev.breadth.domain.graph;

/**
 * The names of the vertices, ascending: as numbers if all are integers, else by code point. {@code
 * 007} and {@code 7} are two names.
 */
public sealed interface Names permits NumberNames, TextNames {
  /** The most bytes in a name, as UTF-8. */
  int LONGEST_NAME = 65_535;

  int size();

  String name(int vertex);

  /** Whether they ascend as numbers. */
  boolean areAllIntegers();

  /** The vertex of exactly this name, or -1. */
  int find(String name);
}
