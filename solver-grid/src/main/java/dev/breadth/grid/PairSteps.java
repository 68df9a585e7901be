package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.grid.index.PairIndex;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps between two cells of one floor. It searches at first, and builds a {@link
 * PairIndex} once the searches have taken about as long as that will, so a few queries never wait
 * for one. The answers are the same either way.
 */
final class PairSteps {
  /**
   * What the index is taken to cost, in cells searched: so many a cell of the map, and so many to
   * warm up.
   */
  private static final long PRICE_PER_CELL = 6;

  private static final long BASE_PRICE = 1_000_000;

  /** The free heap, in bytes a cell, below which the index might starve the searches. */
  private static final long ROOM_PER_CELL = 8;

  private final AtomicLong searched = new AtomicLong();

  /** The searched cells at which to build; out of reach while one thread does so. */
  private final AtomicLong price;

  private volatile @Nullable PairIndex index;

  private PairSteps(Terrain terrain) {
    this.price =
        new AtomicLong(
            PairIndex.accepts(terrain.mover())
                ? BASE_PRICE + PRICE_PER_CELL * terrain.base().indexBound()
                : Long.MAX_VALUE);
  }

  /** The one instance for all who search these positions with these moves. */
  static PairSteps of(Terrain terrain) {
    Mover mover = terrain.mover();
    return terrain.derived(
        List.of(PairSteps.class, mover.moves(), mover.corners(), mover.wraps()),
        PairSteps.class,
        () -> new PairSteps(terrain));
  }

  /** The mover can stand on both positions. {@code search} finds the answer without an index. */
  Outcome<Long> steps(
      Terrain terrain, int from, int to, Budget budget, Supplier<Outcome<Long>> search) {
    PairIndex ready = index;
    // The index counts no states, so a limit on them would hold for some pairs and not for others.
    if (ready != null && budget.limits().maxStates() == Limits.UNLIMITED) {
      long steps = ready.steps(from, to);
      budget.check();
      return steps >= 0 && steps <= budget.maxDepth()
          ? Outcome.found(steps)
          : Outcome.none(NoRoute.after(budget));
    }
    long statesBefore = budget.states();
    Outcome<Long> steps = search.get();
    long due = price.get();
    if (searched.addAndGet(budget.states() - statesBefore) >= due
        && price.compareAndSet(due, Long.MAX_VALUE)) {
      build(terrain, budget);
    }
    return steps;
  }

  boolean isIndexed() {
    return index != null;
  }

  /**
   * The query that pays has its answer already, so running out of time or memory here harms none.
   */
  private void build(Terrain terrain, Budget budget) {
    try {
      Memory.reserve(ROOM_PER_CELL * terrain.base().indexBound(), "the index for pairs");
      index =
          PairIndex.build(
              terrain.positions(),
              terrain.mover().moves() == MoveSet.EIGHT,
              budget.threads(),
              budget::check);
    } catch (LimitException notNow) {
      price.set(2 * searched.get());
    }
  }
}
