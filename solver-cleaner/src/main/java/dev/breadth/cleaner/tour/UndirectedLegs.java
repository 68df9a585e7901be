package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import java.util.Arrays;
import java.util.Optional;

/**
 * Restates arcs as {@link Legs} that are the same both ways, whose search is the stronger one.
 *
 * <p>A route and its reverse enter the same cells but for their ends. So their weights mostly
 * differ by just a potential of those ends. Adding each node's potential to the arcs that leave it
 * then evens the two out, and adds the same {@code excess} to every walk.
 */
record UndirectedLegs(Legs legs, long excess) {
  /** Empty if the arcs are not of that kind, or too heavy. */
  static Optional<UndirectedLegs> of(ArcWeights weights) {
    PlaceList places = weights.legs().places();
    if (!weights.isExact() || places.hasChoices() || hasAbsentArc(weights)) {
      return Optional.empty();
    }
    long[] potentials = new long[weights.nodes()];
    for (int node = 1; node < potentials.length; node++) {
      Length back = weights.legs().between(node, Legs.START);
      if (back.cost() > weights.legs().unit().most()) {
        return Optional.empty();
      }
      potentials[node] = weights.between(Legs.START, node) - weights.of(back);
    }
    long least = Arrays.stream(potentials).min().orElseThrow();
    Arrays.setAll(potentials, node -> potentials[node] - least);
    long excess = Arrays.stream(potentials).sum();
    Legs legs =
        new Legs(
            places.stops(),
            places.isRoundTrip(),
            length -> weights.leastCost(Math.max(0, length - excess)));
    for (int from = 1; from < potentials.length; from++) {
      for (int to = 0; to < from; to++) {
        long there = weights.between(to, from) + potentials[to];
        long back = weights.between(from, to) + potentials[from];
        if (Math.max(there, back) > Legs.LONGEST || (to != Legs.START && there != back)) {
          return Optional.empty();
        }
        legs.set(to, from, (int) there);
        if (to == Legs.START) {
          legs.set(from, legs.end(), (int) back);
        }
      }
    }
    return Optional.of(new UndirectedLegs(legs, excess));
  }

  private static boolean hasAbsentArc(ArcWeights weights) {
    for (int from = 0; from < weights.nodes(); from++) {
      for (int to = 0; to < weights.nodes(); to++) {
        if (from != to && weights.between(from, to) == ArcWeights.ABSENT) {
          return true;
        }
      }
    }
    return false;
  }

  /** Gives what it finds to {@code best}, and only then throws if the budget ran out. */
  void search(BestWalk best, Budget budget) {
    Tour tour = Tour.shortest(legs, budget.withMaxDepth(best.heaviestWanted() + 1 + excess));
    best.offer(tour.order());
    best.raiseBound(tour.lowerBound() - excess);
    if (tour.interruption().isPresent()) {
      throw tour.interruption().get();
    }
  }
}
