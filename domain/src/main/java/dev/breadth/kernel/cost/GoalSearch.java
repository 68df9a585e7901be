package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.util.function.Supplier;

/**
 * Finds the cheapest goal, best first. With an estimate, it can also use {@link Deepening}, which
 * needs no memory, and is many times as quick a state, but which meets a state again on every route
 * to it.
 *
 * <p>So it deepens when memory has run out, and also while the space looks like a tree. Looks can
 * deceive, and deepening never finds out that a space with cycles has no goal, so the best-first
 * search then keeps a small share of the work.
 */
final class GoalSearch<S> {
  private static final int FIRST_TURN = 1 << 12;
  private static final int DEEPENING_PER_NODE = 64;

  /** Clearing an array for so many states takes about as long as searching one. */
  private static final int FAIR_SHARE = 64;

  private static final int MOST_ARRAY_STATES = 1 << 28;

  private final Supplier<NumberedRules<S>> numbering;
  private final BestFirst.Aim aim;
  private final long bound;
  private final Budget budget;
  private long lowerBound;
  private int nodes;

  /**
   * What it found.
   *
   * @param best the least cost of a goal, or {@link CostLabels#UNREACHED}
   * @param hasOverflowed whether a goal may lie at a cost too large to be exact
   */
  record Finish<S>(BestFirst<S> labeled, long best, boolean hasOverflowed) {
    boolean hasGoal() {
      return best != CostLabels.UNREACHED;
    }
  }

  GoalSearch(Supplier<NumberedRules<S>> numbering, BestFirst.Aim aim, long bound, Budget budget) {
    this.numbering = numbering;
    this.aim = aim;
    this.bound = bound;
    this.budget = budget;
  }

  /** No goal is nearer than this. */
  long lowerBound() {
    return lowerBound;
  }

  /** Once it has met a fair share of the states, it begins again with an array of them all. */
  Finish<S> withoutDeepening() {
    BestFirst<S> search =
        new BestFirst<>(numbering.get(), aim, bound, /* keepsParents= */ false, budget);
    long states = search.rules.packedBound();
    if (states <= MOST_ARRAY_STATES && advance(search, (int) states / FAIR_SHARE)) {
      return finish(search);
    }
    if (states <= MOST_ARRAY_STATES && states * Long.BYTES <= Memory.available() / 2) {
      search = search.again(search.rules.withStatesAsNodes());
    }
    advance(search, Integer.MAX_VALUE);
    return finish(search);
  }

  Finish<S> withDeepening() {
    try {
      return takeTurns();
    } catch (OutOfMemoryError full) {
      return deepenToTheEnd();
    } catch (LimitException stopped) {
      if (stopped.shortage().filter(GoalSearch::isOfRoom).isEmpty()) {
        throw stopped;
      }
      return deepenToTheEnd();
    }
  }

  private static boolean isOfRoom(Shortage shortage) {
    return shortage instanceof Shortage.Heap || shortage instanceof Shortage.Capacity;
  }

  private Finish<S> takeTurns() {
    BestFirst<S> search = begin();
    Deepening<S> deepening = null;
    for (int most = FIRST_TURN; !advance(search, most); most += most / 4) {
      if (search.isLikeATree()) {
        deepening = deepening == null ? new Deepening<>(search, lowerBound, budget) : deepening;
        if (advance(deepening, (long) DEEPENING_PER_NODE * most)) {
          return finish(search, deepening);
        }
      }
      // States that are objects fill the heap without asking, and the collector would grind on
      // them.
      Memory.reserve(
          (Runtime.getRuntime().maxMemory() - Memory.available()) / 4, "the best-first search");
    }
    return finish(search);
  }

  /** A table that has run out of room may be broken, so a smaller one is made anew. */
  private Finish<S> deepenToTheEnd() {
    BestFirst<S> search = begin();
    if (advance(search, Math.max(FIRST_TURN, nodes / 8))) {
      return finish(search);
    }
    Deepening<S> deepening = new Deepening<>(search, lowerBound, budget);
    advance(deepening, Long.MAX_VALUE);
    return finish(search, deepening);
  }

  private BestFirst<S> begin() {
    return new BestFirst<>(numbering.get(), aim, bound, /* keepsParents= */ true, budget);
  }

  private boolean advance(BestFirst<S> search, int mostNodes) {
    try {
      return search.advance(mostNodes);
    } finally {
      nodes = search.size();
      lowerBound = Math.max(lowerBound, search.lowerBound());
    }
  }

  private boolean advance(Deepening<S> deepening, long mostExpansions) {
    try {
      return deepening.advance(mostExpansions);
    } finally {
      lowerBound = Math.max(lowerBound, deepening.lowerBound());
    }
  }

  private Finish<S> finish(BestFirst<S> search) {
    return new Finish<>(search, search.best(), search.hasOverflowed());
  }

  private Finish<S> finish(BestFirst<S> search, Deepening<S> deepening) {
    return new Finish<>(
        search, deepening.best(), search.hasOverflowed() || deepening.hasOverflowed());
  }
}
