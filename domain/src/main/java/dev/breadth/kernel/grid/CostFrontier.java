package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.RadixHeap;
import org.jspecify.annotations.Nullable;

/**
 * A cheapest-first search of a {@link Terrain} in progress. It is scratch space for one thread, and
 * is put back as it was at a cost in line with the search.
 *
 * <p>{@code labels} has the least cost found so far for each position. The heap has an item for
 * each time that such a label fell: its low half above the position, which tells a stale item. Its
 * key is that cost plus the {@link LowerBound} of what is to come, which makes the search A* (Hart,
 * Nilsson and Raphael, 1968), or with no such bound, Dijkstra's.
 */
final class CostFrontier {
  private static final int POSITIONS_PER_PAYMENT = 1 << 12;

  final PagedLabels labels;
  final RadixHeap heap = new RadixHeap();

  /** The positions that a move led to at a cost too large to be exact. */
  private final IntList overflowed = new IntList();

  private final IntList batch = new IntList();
  private Terrain terrain;
  private Budget budget = Budget.unlimited();
  private @Nullable LowerBound rest;

  private long bound;
  private long most;
  private long expanded;

  CostFrontier(Terrain terrain) {
    this.terrain = terrain;
    this.labels = new PagedLabels(terrain.base().indexBound());
  }

  /** Begins at positions where the mover can stand, and looks no further than {@code mostUnits}. */
  void begin(
      Terrain ground, int[] sources, @Nullable LowerBound toGoal, long mostUnits, Budget account) {
    terrain = ground;
    budget = account;
    rest = toGoal;
    bound = mostUnits;
    most = ground.costUnit().most();

    for (int source : sources) {
      if (labels.get(source) != 0) {
        improve(source, 0);
      }
    }
  }

  /**
   * Takes a position that has the heap's least key; {@link Terrain#NOWHERE} if that item is stale.
   */
  int take() {
    long item = heap.take();
    return (int) labels.get((int) item) == (int) (item >>> Integer.SIZE)
        ? (int) item
        : Terrain.NOWHERE;
  }

  /** Hears of each move that is a cheapest way to its end, as far as the search knows. */
  interface Listener {
    void onMove(int from, int number, int to, boolean isCheaper);
  }

  /**
   * Expands the positions that have the least key now. Those that free moves lead to wait for the
   * next call, so a free area is crossed breadth first.
   */
  void expandLeast(@Nullable Listener listener) {
    heap.leastKey();
    for (batch.clear(); heap.hasLeastKey(); ) {
      batch.add(take());
    }
    for (int at = 0; at < batch.size(); at++) {
      if (batch.get(at) != Terrain.NOWHERE) {
        expand(batch.get(at), listener);
      }
    }
  }

  /** Tries the moves from a position. */
  void expand(int from, @Nullable Listener listener) {
    long soFar = labels.get(from);
    if (terrain.hasOnlyOffsets()) {
      int[] offsets = terrain.offsets(from);
      for (int legal = terrain.legalMoves(from); legal != 0; legal &= legal - 1) {
        int number = Integer.numberOfTrailingZeros(legal);
        relax(from, number, from + offsets[number], soFar, listener);
      }
    } else {
      for (int number = 0, count = terrain.moveCount(from); number < count; number++) {
        int to = terrain.step(from, number);
        if (to != Terrain.NOWHERE) {
          relax(from, number, to, soFar, listener);
        }
      }
    }
    if (++expanded % POSITIONS_PER_PAYMENT == 0) {
      budget.spend(POSITIONS_PER_PAYMENT);
    }
  }

  private void relax(int from, int number, int to, long soFar, @Nullable Listener listener) {
    long cost = soFar + terrain.cost(from, number, to);
    long known = labels.get(to);
    if (cost <= known && (cost == known || improve(to, cost)) && listener != null) {
      listener.onMove(from, number, to, cost < known);
    }
  }

  /** False if the cost is past the bound. */
  private boolean improve(int position, long cost) {
    if (cost > most) {
      if (bound > most) {
        overflowed.add(position);
      }
      return false;
    }
    long key = rest == null ? cost : cost + rest.at(position);
    if (key > bound && bound <= most) {
      return false;
    }
    labels.set(position, cost);
    heap.add(key, cost << Integer.SIZE | position);
    return true;
  }

  /** Has a position expanded again, at the cost that it has. Only for Dijkstra's search. */
  void requeue(int position) {
    improve(position, labels.get(position));
  }

  long expanded() {
    return expanded;
  }

  /** Once the heap is empty: throws if some position lies only at a cost too large to be exact. */
  void requireExact() {
    for (int at = 0; at < overflowed.size(); at++) {
      if (labels.get(overflowed.get(at)) == PagedLabels.UNREACHED) {
        throw terrain.costUnit().overflow();
      }
    }
  }

  /** Reports the last positions to the budget, and resets the search. */
  void end() {
    if (expanded > 0) {
      budget.spend(expanded % POSITIONS_PER_PAYMENT);
    }
    expanded = 0;
    labels.clear();
    heap.clear();
    overflowed.clear();
  }
}
