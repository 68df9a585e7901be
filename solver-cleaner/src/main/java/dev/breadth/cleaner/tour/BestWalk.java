package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The best itinerary found so far, and the greatest lower bound on weights that has been proved.
 */
final class BestWalk {
  private final ArcWeights weights;
  private final long heaviestAllowed;
  private final Budget budget;
  private List<Integer> order;
  private Length length;
  private long lowerBound;

  BestWalk(ArcWeights weights, List<Integer> first, long mostUnits, Budget budget) {
    this.weights = weights;
    this.heaviestAllowed = weights.heaviestWithin(mostUnits);
    this.budget = budget;
    this.order = first;
    this.length = weights.legs().lengthOf(first);
  }

  List<Integer> order() {
    return order;
  }

  /** Takes places that visit every stop. */
  void offer(List<Integer> offered) {
    Length offeredLength = weights.legs().lengthOf(offered);
    if (offeredLength.isBefore(length)) {
      order = List.copyOf(offered);
      length = offeredLength;
      remark();
    }
  }

  /** Records that no walk worth finding weighs less than {@code bound}. */
  void raiseBound(long bound) {
    long proved = Math.min(bound, heaviestWanted() + 1);
    if (proved > lowerBound) {
      lowerBound = proved;
      remark();
    }
  }

  /** The greatest weight of a walk that is still worth finding. */
  long heaviestWanted() {
    return Math.min(heaviestAllowed, weights.heaviestBefore(length));
  }

  boolean isSettled() {
    return lowerBound > heaviestWanted();
  }

  Itinerary itinerary(Optional<LimitException> interruption) {
    BigDecimal bound = weights.leastCost(lowerBound);
    return new Itinerary(order, length, length.exists() ? bound.min(cost()) : bound, interruption);
  }

  private BigDecimal cost() {
    return weights.legs().unit().toCost(length.cost());
  }

  private void remark() {
    if (length.exists()) {
      budget.remark(Tour.progress(cost(), weights.leastCost(lowerBound)));
    }
  }
}
