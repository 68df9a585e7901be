package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Improves an itinerary by ruin and recreate (Schrimpf and others, 2000): take some stops out, put
 * each back where and at the place that costs least, and choose the best places for that order.
 * Nothing is reversed, so it suits legs that differ by direction.
 */
final class RuinAndRecreate {
  private static final int MOST_REMOVED = 12;
  private static final int ROUNDS_BETWEEN_CHECKS = 16;

  /**
   * The weight of an arc that is absent. It outweighs any walk, and a thousand such still add up.
   */
  private static final long PENALTY = 1L << 50;

  private final ArcWeights weights;
  private final PlaceList places;
  private final BestWalk best;
  private final Budget budget;
  private final SplittableRandom random = new SplittableRandom(1);
  private final long[] reach; // by place: the least weight from the start, in the order at hand
  private final int[] previous;

  RuinAndRecreate(ArcWeights weights, BestWalk best, Budget budget) {
    this.weights = weights;
    this.places = weights.legs().places();
    this.best = best;
    this.budget = budget;
    this.reach = new long[weights.nodes()];
    this.previous = new int[weights.nodes()];
  }

  /** Completes an order that may lack some stops, improves it, and offers each gain. */
  void improve(List<Integer> partial, int rounds) {
    List<Integer> order = new ArrayList<>(partial);
    long weight = recreate(order);
    long least = weight;
    best.offer(order);
    for (int round = 1; round <= rounds && !best.isSettled(); round++) {
      List<Integer> trial = new ArrayList<>(order);
      ruin(trial);
      long trialWeight = recreate(trial);
      // A little worse is accepted, to leave a local optimum.
      if (trialWeight <= weight
          || trialWeight - least
              <= random.nextDouble() * (double) (least % PENALTY) / order.size()) {
        order = trial;
        weight = trialWeight;
      }
      if (weight < least) {
        least = weight;
        best.offer(order);
      }
      if (round % ROUNDS_BETWEEN_CHECKS == 0) {
        budget.spend(ROUNDS_BETWEEN_CHECKS);
      }
    }
  }

  /**
   * Takes out a run of stops, or those near one. It may first swap two runs, which no insertion
   * can.
   */
  private void ruin(List<Integer> order) {
    int count = 1 + random.nextInt(Math.min(MOST_REMOVED, order.size() - 1));
    int first = random.nextInt(order.size() - count + 1);
    int kind = random.nextInt(3);
    if (kind == 0) {
      int center = order.get(first);
      List<Integer> byDistance = new ArrayList<>(order);
      byDistance.sort(
          Comparator.comparingLong(place ->
              place == center ? 0 : Math.min(weight(center, place), weight(place, center))));
      order.removeAll(byDistance.subList(0, count));
    } else if (kind == 1) {
      order.subList(first, first + count).clear();
    } else {
      int end = first + 1 + random.nextInt(order.size() - first);
      Collections.rotate(order.subList(first, end), count);
      order.remove(/* index */ first);
    }
  }

  /** Puts in the stops that are missing, and gives the weight. */
  private long recreate(List<Integer> order) {
    BitSet present = new BitSet();
    order.forEach(place -> present.set(places.stopOf(place)));
    present.flip(0, places.stops());
    int[] missing = present.stream().toArray();
    for (int left = missing.length; left > 0; left--) {
      int at = random.nextInt(left);
      insert(missing[at], order);
      missing[at] = missing[left - 1];
    }
    return choosePlaces(order);
  }

  private void insert(int stop, List<Integer> order) {
    long least = Long.MAX_VALUE;
    int bestGap = 0;
    int bestPlace = 0;
    for (int gap = 0, before = Legs.START; gap <= order.size(); gap++) {
      int after = gap < order.size() ? order.get(gap) : Legs.START;
      for (int place = places.first(stop); place < places.first(stop + 1); place++) {
        long added = weight(before, place) + weight(place, after) - weight(before, after);
        if (added < least) {
          least = added;
          bestGap = gap;
          bestPlace = place;
        }
      }
      before = after;
    }
    order.add(bestGap, bestPlace);
  }

  /** Finds the lightest route through the stops in this order, a layer of places at a time. */
  private long choosePlaces(List<Integer> order) {
    reach[Legs.START] = 0;
    int first = Legs.START;
    int end = first + 1;
    for (int chosen : order) {
      int stop = places.stopOf(chosen);
      for (int place = places.first(stop); place < places.first(stop + 1); place++) {
        reachFrom(first, end, place);
      }
      first = places.first(stop);
      end = places.first(stop + 1);
    }
    reachFrom(first, end, Legs.START);
    for (int at = order.size() - 1, place = previous[Legs.START];
        at >= 0;
        at--, place = previous[place]) {
      order.set(at, place);
    }
    return reach[Legs.START];
  }

  private void reachFrom(int first, int end, int place) {
    reach[place] = Long.MAX_VALUE;
    for (int from = first; from < end; from++) {
      if (reach[from] + weight(from, place) < reach[place]) {
        reach[place] = reach[from] + weight(from, place);
        previous[place] = from;
      }
    }
  }

  private long weight(int from, int to) {
    return Math.min(PENALTY, weights.between(from, to));
  }
}
