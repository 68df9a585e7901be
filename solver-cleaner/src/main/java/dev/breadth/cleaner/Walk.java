package dev.breadth.cleaner;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Route;
import java.util.List;

/**
 * A walk that does a chore.
 *
 * @param visits each stop once, in the order first stepped on
 */
public record Walk(Route<Cell> route, List<Cell> visits) {}
