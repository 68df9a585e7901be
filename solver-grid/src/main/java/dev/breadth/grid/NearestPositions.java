package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import java.util.function.IntUnaryOperator;

/** Of the positions that it is shown, collects those with the least gap to a target. */
final class NearestPositions {
  private static final int POSITIONS_PER_CHECK = 1 << 14;

  private final IntUnaryOperator gaps;
  private final Budget budget;
  private final IntList positions = new IntList();
  private int leastGap = Integer.MAX_VALUE;
  private int considered;

  NearestPositions(IntUnaryOperator gaps, Budget budget) {
    this.gaps = gaps;
    this.budget = budget;
  }

  void consider(int position) {
    int gap = gaps.applyAsInt(position);
    if (gap < leastGap) {
      leastGap = gap;
      positions.clear();
    }
    if (gap == leastGap) {
      positions.add(position);
    }
    if (++considered % POSITIONS_PER_CHECK == 0) {
      budget.check();
    }
  }

  int[] toArray() {
    return positions.toArray();
  }
}
