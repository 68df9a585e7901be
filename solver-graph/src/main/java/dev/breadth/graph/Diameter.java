package dev.breadth.graph;

/**
 * The greatest finite distance in a graph: the fewest moves from {@code from} to {@code to} are
 * {@code steps}. Where several pairs are that far apart, it is always the same one.
 */
public record Diameter(int steps, int from, int to) {}
