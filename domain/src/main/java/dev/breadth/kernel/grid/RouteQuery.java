package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;

/**
 * What a {@link GuidedSearch} looks for. There is a start and a target, and the mover can stand on
 * each.
 *
 * @param starts in the order that breaks ties
 * @param targets ascending
 * @param bound the most units that a route may cost
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RouteQuery(Terrain terrain, int[] starts, int[] targets, long bound, Budget budget) {
  boolean isBetweenTwo() {
    return starts.length == 1 && targets.length == 1;
  }
}
