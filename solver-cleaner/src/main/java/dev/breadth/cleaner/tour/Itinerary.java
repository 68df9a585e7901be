package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The best choice and order of places that a search found.
 *
 * @param order places that visit every stop; an end may follow them
 * @param length {@link Length#NONE} if it found no walk
 * @param lowerBound no walk costs less
 * @param interruption why the search gave up. If it did not, then either this is a best walk, or
 *     none is within the bound that was asked for
 */
public record Itinerary(
    List<Integer> order,
    Length length,
    BigDecimal lowerBound,
    Optional<LimitException> interruption) {
  /** That of a search in which each move costs 1. */
  public static Itinerary of(Tour tour) {
    return new Itinerary(
        tour.order(),
        Length.ofMoves(tour.length()),
        BigDecimal.valueOf(tour.lowerBound()),
        tour.interruption());
  }

  /**
   * Searches for the best one, through four stops or more. The same legs give the same result,
   * unless it gives up.
   *
   * @param countsMoves whether the moves have to break ties between costs
   * @param mostUnits the greatest cost of a walk that is worth finding
   */
  public static Itinerary best(LegTable legs, boolean countsMoves, long mostUnits, Budget budget) {
    List<Integer> first = nearestFirst(legs);
    ArcWeights weights = new ArcWeights(legs, legs.lengthOf(first), countsMoves);
    BestWalk best = new BestWalk(weights, first, mostUnits, budget);
    try {
      Optional<UndirectedLegs> undirected = UndirectedLegs.of(weights);
      if (!weights.isExact() && legs.places().stops() <= SubsetTable.MOST_STOPS) {
        // Many walks may tie, and branch and cut would have to look at each.
        DirectedBranchAndCut.guess(weights, best, budget);
        best.offer(new SubsetTable(legs, /* hasCosts= */ true, budget).bestOrder());
      } else if (undirected.isPresent()) {
        undirected.get().search(best, budget);
      } else {
        DirectedBranchAndCut.search(weights, best, budget);
      }
      return best.itinerary(Optional.empty());
    } catch (LimitException limit) {
      return best.itinerary(Optional.of(limit));
    }
  }

  /** The nearest-neighbor order. With one-way cells it may take legs that do not exist. */
  private static List<Integer> nearestFirst(LegTable legs) {
    PlaceList places = legs.places();
    List<Integer> order = new ArrayList<>();
    BitSet left = new BitSet();
    left.set(1, places.nodes());
    for (int at = Legs.START; !left.isEmpty(); ) {
      int nearest = left.nextSetBit(0);
      for (int place = nearest; place >= 0; place = left.nextSetBit(place + 1)) {
        nearest = legs.between(at, place).isBefore(legs.between(at, nearest)) ? place : nearest;
      }
      left.andNot(places.placesOf(places.stopOf(nearest)));
      order.add(nearest);
      at = nearest;
    }
    return order;
  }
}
