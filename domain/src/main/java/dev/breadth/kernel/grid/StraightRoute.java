package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;
import java.util.Optional;

/** Over open ground, the first route with four moves goes up or down, and then left or right. */
final class StraightRoute {
  private StraightRoute() {}

  /** That route between the query's one start and one target, if nothing is in its way. */
  static Optional<Trail> of(RouteQuery query) {
    Terrain terrain = query.terrain();
    Floor floor = terrain.base();
    int start = query.starts()[0];
    int target = query.targets()[0];
    int down = floor.row(target) - floor.row(start);
    int corner = start + down * floor.stride();
    int upright = Integer.signum(down) * floor.stride();
    int sideways = Integer.signum(target - corner);
    int steps = Math.abs(down) + Math.abs(target - corner);
    if (steps > query.bound()
        || !isOpen(terrain, corner, target, sideways)
        || !isOpen(terrain, start, corner, upright)) {
      return Optional.empty();
    }
    query.budget().spend(steps + 1L);
    Trail trail = new Trail(new int[steps + 1], new String[steps]);
    trail.positions()[0] = start;
    for (int step = 0; step < steps; step++) {
      trail.positions()[step + 1] =
          trail.positions()[step] + (step < Math.abs(down) ? upright : sideways);
    }
    Arrays.fill(trail.labels(), 0, Math.abs(down), terrain.move(start, down < 0 ? 0 : 1).label());
    Arrays.fill(
        trail.labels(), Math.abs(down), steps, terrain.move(start, sideways < 0 ? 2 : 3).label());
    return Optional.of(trail);
  }

  private static boolean isOpen(Terrain terrain, int from, int to, int offset) {
    for (int position = from; position != to; position += offset) {
      if (!terrain.canStand(position)) {
        return false;
      }
    }
    return true;
  }
}
