package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.Distances;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/** The depth of every position that a {@link TileSearch} reached. */
public final class DepthField implements Distances<Long> {
  private final TileSearch search;
  private final Tiling tiling;
  private final int[] starts;
  private final DepthLog log;

  DepthField(TileSearch search, Tiling tiling, int[] starts, DepthLog log) {
    this.search = search;
    this.tiling = tiling;
    this.starts = starts;
    this.log = log;
  }

  /** The fewest moves to a cell of the map, or -1 if it was not reached. */
  public int depthAt(int row, int column) {
    return log.depthOf(tiling.slot(row, column));
  }

  /** The greatest depth; -1 if there was no start. */
  public int deepest() {
    return log.deepest();
  }

  @Override
  public OptionalInt depthOf(Long position) {
    boolean isOpen =
        position >= 0
            && position < tiling.floor.indexBound()
            && tiling.floor.isOpen(position.intValue());
    int depth = isOpen ? log.depthOf(tiling.slot(position.intValue())) : -1;
    return depth < 0 ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  /**
   * Each layer goes row by row. The search runs again for this, which is cheaper than keeping the
   * order.
   */
  @Override
  public void forEach(ObjIntConsumer<Long> action) {
    search.sweep(
        starts,
        Limits.NONE.withMaxDepth(Math.max(0, deepest())).start(),
        frontier -> {
          for (int position : frontier.positions()) {
            action.accept((long) position, frontier.depth());
          }
        });
  }
}
