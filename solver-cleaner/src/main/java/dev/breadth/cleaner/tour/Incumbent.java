package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import java.util.Optional;

/** The best order of stops found so far, and the greatest lower bound that has been proved. */
final class Incumbent {
  private final Legs legs;
  private final Budget budget;
  private int[] order;
  private long length;
  private long lowerBound;

  Incumbent(Legs legs, ArrayTour first, Budget budget) {
    this.legs = legs;
    this.budget = budget;
    this.order = first.stopsInOrder(legs);
    this.length = legs.lengthOf(order);
  }

  void offer(ArrayTour tour) {
    int[] offered = tour.stopsInOrder(legs);
    long offeredLength = legs.lengthOf(offered);
    if (offeredLength < length) {
      order = offered;
      length = offeredLength;
      remark();
    }
  }

  /** Records that no walk worth finding is shorter than {@code bound}. */
  void raiseBound(long bound) {
    long proved = Math.min(bound, longestWanted() + 1);
    if (proved > lowerBound) {
      lowerBound = proved;
      remark();
    }
  }

  /** The greatest length of a walk that is still worth finding. */
  long longestWanted() {
    return Math.min(length - 1, budget.maxDepth());
  }

  boolean isSettled() {
    return lowerBound > longestWanted();
  }

  Tour tour(Optional<LimitException> interruption) {
    return Tour.of(order, length, lowerBound, interruption);
  }

  private void remark() {
    budget.remark(Tour.progress(legs.costOf(length), legs.costOf(lowerBound)));
  }
}
