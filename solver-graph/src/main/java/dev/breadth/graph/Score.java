package dev.breadth.graph;

import java.math.BigDecimal;

/**
 * A vertex and its {@link Centrality}: exact for eccentricity, and else to 12 significant digits.
 */
public record Score(int vertex, BigDecimal value) {}
