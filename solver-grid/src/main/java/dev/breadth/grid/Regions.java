package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Views;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.grid.FloodFill;
import java.util.Arrays;
import java.util.List;

/** Measures the connected regions of a terrain, by flooding each in turn. */
final class Regions {
  private Regions() {}

  /** Largest first. */
  static List<Long> sizes(Terrain terrain, Budget budget) {
    int[] sizes = FloodFill.on(terrain, budget, Regions::floodAll);
    Arrays.sort(sizes);
    return Views.of(sizes.length, rank -> (long) sizes[sizes.length - 1 - rank]);
  }

  private static int[] floodAll(FloodFill flood) {
    IntList sizes = new IntList();
    for (int seed = flood.firstUnseen(0); seed != Terrain.NOWHERE; seed = flood.firstUnseen(seed)) {
      flood.begin(seed);
      sizes.add(flood.countToEnd());
    }
    return sizes.toArray();
  }
}
