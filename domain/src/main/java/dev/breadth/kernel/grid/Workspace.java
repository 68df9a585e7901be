package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.memo.Pool;

/** The scratch space that one search of a floor borrows. */
record Workspace(CostFrontier frontier, PagedLabels exits, RouteWalker walker) {
  private record Pooled(Pool<Workspace> pool) {}

  static Pool<Workspace> poolOf(Terrain terrain) {
    return terrain
        .base()
        .derived(Pooled.class, Pooled.class, () -> new Pooled(new Pool<>(() -> of(terrain))))
        .pool();
  }

  private static Workspace of(Terrain terrain) {
    int positions = terrain.base().indexBound();
    return new Workspace(
        new CostFrontier(terrain), new PagedLabels(positions), new RouteWalker(positions));
  }
}
