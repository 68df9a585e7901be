package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;

/** Measures fewest moves between positions on one terrain. */
interface Ruler {
  /** The distance to a position that cannot be reached. */
  int CUT_OFF = -1;

  /**
   * The distances from {@code places[source]} to each later place, at that place's index. The mover
   * must be able to stand on the source.
   */
  int[] measureFrom(int source, int[] places, Budget budget);

  static Ruler on(Terrain terrain) {
    return SmallRoomRuler.fits(terrain)
        ? new SmallRoomRuler(terrain.positions())
        : (source, places, budget) ->
            Flood.on(terrain, flood -> flood.measureFrom(source, places, budget));
  }
}
