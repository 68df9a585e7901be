package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Length;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.tile.TileSearch;
import java.util.Arrays;

/** Measures the legs of a walk, with the fastest kernel that accepts the terrain. */
interface LegDistances {
  /** The distance to a position that cannot be reached. */
  int CUT_OFF = TileSearch.UNREACHED;

  /**
   * The distances from {@code places[source]} to each later place, at that place's index. The mover
   * must be able to stand on the source. A depth limit bounds whole walks, so it is ignored.
   */
  int[] measureFrom(int source, int[] places, Budget budget);

  static LegDistances on(Terrain terrain) {
    if (BitboardSearch.accepts(terrain)) {
      return new BitboardSearch(terrain.positions());
    }
    return (source, places, budget) -> {
      int[] targets = Arrays.copyOfRange(places, source + 1, places.length);
      int[] later =
          TileSearch.accepts(terrain)
              ? TileSearch.of(terrain)
                  .stepsToEach(
                      new int[] {places[source]}, targets, budget.withMaxDepth(Limits.UNLIMITED))
              : new FloodLegSearch(terrain, budget).stepsToEach(places[source], targets);
      int[] distances = new int[places.length];
      System.arraycopy(later, 0, distances, source + 1, later.length);
      return distances;
    };
  }

  static Length lengthOf(int distance) {
    return distance == CUT_OFF ? Length.NONE : Length.ofMoves(distance);
  }
}
