package dev.breadth.kernel.grid;

import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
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
        || !isColumnOpen(floor, start, corner, upright)
        || !isOpen(terrain, corner, target, sideways)
        || !isOpen(terrain, start, corner, upright)) {
      return Optional.empty();
    }
    query.budget().spend(steps + 1L);
    int[] positions = new int[steps + 1];
    int[] numbers = new int[steps];
    positions[0] = start;
    for (int step = 0; step < steps; step++) {
      boolean isUpright = step < Math.abs(down);
      positions[step + 1] = positions[step] + (isUpright ? upright : sideways);
      numbers[step] = isUpright ? 1 - (down >>> 31) : 3 - (sideways >>> 31); // Of U, D, L and R.
    }
    return Optional.of(new Trail(terrain, positions, numbers));
  }

  private static boolean isOpen(Terrain terrain, int from, int to, int offset) {
    for (int position = from; position != to; position += offset) {
      if (!terrain.canStand(position)) {
        return false;
      }
    }
    return true;
  }

  /**
   * It does not stop at a wall, so that the processor fetches at once the rows that a search will
   * need.
   */
  private static boolean isColumnOpen(Floor floor, int from, int to, int offset) {
    long open = floor.bits()[to >>> 6] >>> to;
    for (int position = from; position != to; position += offset) {
      open &= floor.bits()[position >>> 6] >>> position;
    }
    return (open & 1) != 0;
  }
}
