package dev.breadth.graph;

/**
 * A measure of how central a vertex is. Distances go from it along the edges' direction, by the
 * graph's costs if it has any, and else by hops.
 */
public enum Centrality {
  /** The sum of 1 / distance over the others that it reaches. */
  HARMONIC,

  /**
   * If it reaches r others: r / the sum of their distances, times r / (vertices - 1). It is 0 if r
   * is.
   */
  CLOSENESS,

  /** The greatest finite distance. */
  ECCENTRICITY,

  /**
   * The sum, over pairs of other vertices, of the share of their shortest routes that pass through
   * it. An undirected pair counts once. Of the cheapest routes, those with the fewest moves count.
   */
  BETWEENNESS
}
