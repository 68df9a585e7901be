package dev.breadth.domain.graph;

import dev.breadth.domain.rules.CostUnit;

/** The costs of a graph's arcs, and the unit that they are counted in. */
public record ArcCosts(NarrowLongs units, CostUnit unit) {}
