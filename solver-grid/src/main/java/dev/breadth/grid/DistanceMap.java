package dev.breadth.grid;

import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.route.Distances;
import dev.breadth.kernel.tile.DepthField;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.ObjIntConsumer;

/** The fewest moves to each cell of a map. */
public final class DistanceMap implements Distances<Cell> {
  /** The depth of a cell that was not reached. */
  public static final int UNREACHED = -1;

  private final Floor floor;
  private final Distances<Long> depths;

  DistanceMap(Floor floor, Distances<Long> depths) {
    this.floor = floor;
    this.depths = depths;
  }

  /** The costs of a terrain on which every move costs 1. */
  static DistanceMap of(Floor floor, Costs<Long> costs) {
    return new DistanceMap(
        floor,
        new Distances<>() {
          @Override
          public OptionalInt depthOf(Long position) {
            OptionalLong units = costs.unitsOf(position);
            return units.isPresent()
                ? OptionalInt.of((int) units.getAsLong())
                : OptionalInt.empty();
          }

          @Override
          public void forEach(ObjIntConsumer<Long> action) {
            costs.forEach((position, units) -> action.accept(position, (int) units));
          }
        });
  }

  /** The depth of a cell on floor 0, or {@link #UNREACHED}; also for one outside the map. */
  public int depthAt(int row, int column) {
    return depthAt(new Cell(row, column));
  }

  private int depthAt(Cell cell) {
    if (!floor.contains(cell)) {
      return UNREACHED;
    }
    return depths instanceof DepthField field
        ? field.depthAt(cell.row(), cell.column())
        : depths.depthOf((long) floor.index(cell)).orElse(UNREACHED);
  }

  /** The greatest depth, or {@link #UNREACHED} if no start is open. */
  public int deepest() {
    if (depths instanceof DepthField field) {
      return field.deepest();
    }
    int[] last = {UNREACHED};
    depths.forEach((_, depth) -> last[0] = depth);
    return last[0];
  }

  @Override
  public OptionalInt depthOf(Cell cell) {
    int depth = depthAt(cell);
    return depth == UNREACHED ? OptionalInt.empty() : OptionalInt.of(depth);
  }

  @Override
  public void forEach(ObjIntConsumer<Cell> action) {
    depths.forEach((position, depth) -> action.accept(floor.cell(position.intValue()), depth));
  }
}
