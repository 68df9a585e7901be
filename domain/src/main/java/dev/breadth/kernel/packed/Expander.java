package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.parallel.StateCounter;

/** Makes moves for one thread, in one direction, and checks the budget as it goes. */
final class Expander {
  /** The most states in one batch. */
  static final int BATCH = 64;

  private static final int WORDS_PER_MEMORY_CHECK = 1 << 19;

  final int width;

  /** Takes the number of new states that this thread finds. */
  final StateCounter counter;

  private final PackedSpace<?> space;
  private final boolean followsReverseMoves;
  private final Budget budget;
  private final MoveBuffer reached;
  private final PackedSet.Visitor moves;
  private int uncheckedStates;
  private long uncheckedWords;

  private Expander(PackedSpace<?> space, boolean followsReverseMoves, Budget budget) {
    this.width = space.width;
    this.space = space;
    this.followsReverseMoves = followsReverseMoves;
    this.budget = budget;
    this.counter = new StateCounter(budget);
    this.reached = new MoveBuffer(width);
    this.moves = followsReverseMoves ? space.reverseMoves(reached) : space.moves(reached);
  }

  static Expander forward(PackedSpace<?> space, Budget budget) {
    return new Expander(space, /* followsReverseMoves= */ false, budget);
  }

  /** For rules that {@linkplain PackedSpace#canGoBack can go back}. */
  static Expander backward(PackedSpace<?> space, Budget budget) {
    return new Expander(space, /* followsReverseMoves= */ !space.isReversible, budget);
  }

  /** One of the same direction, for another thread. */
  Expander copy() {
    return new Expander(space, followsReverseMoves, budget);
  }

  /** Expands a batch that begins at {@code from}. The result holds until the next expansion. */
  MoveBuffer expandBatch(PackedList states, int from) {
    int size = Math.min(BATCH, states.size() - from);
    reached.clear();
    for (int index = from; index < from + size; index++) {
      moves.accept(states.page(index), states.offset(index));
    }
    uncheckedWords += reached.length();
    uncheckedStates += size;
    if (uncheckedStates >= BATCH) {
      check();
    }
    return reached;
  }

  private void check() {
    uncheckedStates = 0;
    budget.check();
    if (uncheckedWords >= WORDS_PER_MEMORY_CHECK) {
      // Lists grow by pages too small to ask for, so ask for room to go on at the same rate.
      Memory.reserve(uncheckedWords * Long.BYTES, "the next layer of states");
      uncheckedWords = 0;
    }
  }
}
