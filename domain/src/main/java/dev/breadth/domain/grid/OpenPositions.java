package dev.breadth.domain.grid;

import dev.breadth.kernel.memo.Memo;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Where one mover can stand: the positions at which its {@link Footprint} covers no wall and no
 * avoided cell. A few avoided cells are kept as a list beside the floor, so that they cost no copy
 * of it.
 */
final class OpenPositions {
  private static final int[] NONE = {};

  final Footprint footprint;

  /** The positions that are free of walls. */
  final Floor base;

  /** Those of them that avoided cells close, ascending. */
  final int[] closed;

  /** The avoided cells, ascending. */
  private final int[] avoided;

  private final Memo memo = new Memo();

  OpenPositions(Footprint footprint) {
    this(footprint, footprint.positions(), NONE, NONE);
  }

  private OpenPositions(Footprint footprint, Floor base, int[] closed, int[] avoided) {
    this.footprint = footprint;
    this.base = base;
    this.closed = closed;
    this.avoided = avoided;
  }

  /** With these cells as further walls. If they are many, it copies the floor. */
  OpenPositions avoiding(int[] walls) {
    return walls.length * footprint.area() > base.bits().length
        ? on(without(footprint.floor(), walls))
        : closing(walls);
  }

  /** As {@link #avoiding}, but the floor stays the same however many the cells are. */
  OpenPositions closing(int[] walls) {
    int[] allAvoided = union(avoided, walls);
    int[] allClosed =
        footprint.isOneCell()
            ? allAvoided
            : union(closed, IntStream.of(walls).flatMap(footprint::positionsOver).toArray());
    return new OpenPositions(footprint, base, allClosed, allAvoided);
  }

  /** Ascending, and maybe with repeats. */
  private static int[] union(int[] some, int[] others) {
    int[] all = Arrays.copyOf(some, some.length + others.length);
    System.arraycopy(others, 0, all, some.length, others.length);
    Arrays.sort(all);
    return all;
  }

  /** The same mover and avoided cells, among other walls. */
  OpenPositions on(Floor floor) {
    Footprint moved = footprint.on(floor);
    return new OpenPositions(moved, moved.positions(), closed, avoided);
  }

  /** The same walls and avoided cells, for a mover of one cell. */
  OpenPositions forOneCell(Mover small) {
    return new OpenPositions(
        new Footprint(footprint.floor(), small), footprint.floor(), avoided, avoided);
  }

  boolean contains(int position) {
    return base.isOpen(position)
        && (closed.length == 0 || Arrays.binarySearch(closed, position) < 0);
  }

  Floor asFloor() {
    return closed.length == 0 ? base : memo.get(Floor.class, () -> without(base, closed));
  }

  <T> T derived(Object key, Class<T> type, Supplier<T> maker) {
    return closed.length == 0 ? base.derived(key, type, maker) : memo.get(key, type, maker);
  }

  private static Floor without(Floor floor, int[] walls) {
    return floor.edited(bits -> {
      for (int wall : walls) {
        bits[wall >>> 6] &= ~(1L << wall);
      }
    });
  }
}
