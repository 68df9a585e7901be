package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.search.Search;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;

/** A search across a map: its trace, and the cell of each visit. */
public final class MapTrace {
  private final Trace trace;
  private final int[] positions;

  private MapTrace(Trace trace, int[] positions) {
    this.trace = trace;
    this.positions = positions;
  }

  /** Spreads from the starts, which are positions, as far as {@code maxDepth}. */
  public static MapTrace over(
      Terrain terrain, int[] starts, long maxDepth, Function<Cell, String> names, Budget budget) {
    Floor floor = terrain.base();
    int room = (int) floor.openCount();
    Memory.reserve(3L * Integer.BYTES * room, "the picture");
    Queue queue = new Queue(room, floor.indexBound());
    for (int start : starts) {
      if (terrain.canStand(start)) {
        queue.offer(start, Trace.NO_PARENT);
      }
    }
    int head = 0;
    for (long depth = 0; depth < maxDepth && head < queue.size; depth++) {
      for (int end = queue.size; head < end; head++) {
        queue.expand(terrain, head);
      }
      budget.check();
    }
    int[] positions = queue.positions;
    return new MapTrace(
        new Trace(
            Arrays.copyOf(queue.parents, queue.size),
            visit -> names.apply(floor.cell(positions[visit])),
            /* isCutShort= */ false),
        positions);
  }

  /** For states that hold more than a position, such as the keys found so far. */
  public static <S> MapTrace of(
      Search<S> search, long maxDepth, Function<S, Integer> position, Budget budget) {
    Sketch.Sample<S> whole = new Sketch<>(search, Optional.empty(), budget).whole(maxDepth);
    return new MapTrace(
        whole.trace(),
        whole.visits().stream().mapToInt(visit -> position.apply(visit.state())).toArray());
  }

  Trace trace() {
    return trace;
  }

  /** The floor's index of a visit. */
  public int position(int visit) {
    return positions[visit];
  }

  private static final class Queue {
    private final int[] positions;
    private final int[] parents;
    private final BitSet seen;
    private int size;

    Queue(int room, int indexBound) {
      this.positions = new int[room];
      this.parents = new int[room];
      this.seen = new BitSet(indexBound);
    }

    void expand(Terrain terrain, int visit) {
      for (int move = 0; move < terrain.moveCount(); move++) {
        offer(terrain.step(positions[visit], move), visit);
      }
    }

    void offer(int position, int parent) {
      if (position != Terrain.NOWHERE && !seen.get(position)) {
        seen.set(position);
        positions[size] = position;
        parents[size++] = parent;
      }
    }
  }
}
