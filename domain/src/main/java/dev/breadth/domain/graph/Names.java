package dev.breadth.domain.graph;

import java.util.List;

/** The names of the vertices, ascending: as numbers if all are integers, else by code point. */
public final class Names {
  private final List<String> names;

  Names(List<String> names) {
    this.names = names;
  }

  public int size() {
    return names.size();
  }

  public String name(int vertex) {
    return names.get(vertex);
  }

  /** The vertex of exactly this name, or -1. */
  public int find(String name) {
    return names.indexOf(name);
  }
}
