package dev.breadth.domain.graph;

/** The order in which a search tries the neighbors of a vertex. */
public enum NeighborOrder {
  /** Ascending by name. */
  SORTED,
  /** As their edges were given, also when those are followed backwards. */
  LISTED
}
