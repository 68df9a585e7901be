package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.Views;
import java.util.List;
import java.util.Optional;

/**
 * The best order of stops that a search found.
 *
 * @param order the stops, as places of the {@link Legs}
 * @param lowerBound no order is shorter
 * @param interruption why the search gave up. If it did not, then either the length equals the
 *     bound, or the bound lies past the budget's depth
 */
public record Tour(
    List<Integer> order, long length, long lowerBound, Optional<LimitException> interruption) {

  /** Searches for the shortest order. The same legs give the same tour, unless it gives up. */
  public static Tour shortest(Legs legs, Budget budget) {
    return legs.stops() <= BranchAndBound.MOST
        ? new BranchAndBound(legs).search(budget)
        : BranchAndCut.search(legs, budget);
  }

  /** The two bounds, for a progress line. */
  public static String progress(Number length, Number lowerBound) {
    return "best " + length + ", lower bound " + lowerBound;
  }

  static Tour of(int[] order, long length, long lowerBound, Optional<LimitException> interruption) {
    return new Tour(Views.of(order.length, at -> order[at]), length, lowerBound, interruption);
  }
}
