package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.SubsetTable;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * Counts the shortest walks as sequences of moves.
 *
 * <p>A walk may pass over stops on its way, so counting by order of stops would count it many
 * times. Instead it is cut wherever it steps on a stop, for the first time or again, which can be
 * done in one way only. Each piece is then a shortest route with no stop inside it. {@link
 * SubsetTable} tells which pieces keep a walk shortest, and only those are counted on the map.
 */
final class WalkCounter {
  private final ChorePlaces places;
  private final Legs legs;
  private final SubsetTable table;
  private final Budget budget;
  private final BitSet stopPositions = new BitSet();
  private final Map<Integer, BigInteger> piecesByEnds = new HashMap<>();
  private final Map<Integer, BigInteger> walksByState = new HashMap<>();

  WalkCounter(ChorePlaces places, Budget budget) {
    if (places.stops() > SubsetTable.MOST_STOPS) {
      throw new LimitException(
          "count takes at most "
              + SubsetTable.MOST_STOPS
              + " stops, and there are "
              + places.stops()
              + "; steps and path take up to "
              + Cleaner.MOST_STOPS);
    }
    this.places = places;
    this.legs = places.legs(budget);
    this.table = new SubsetTable(legs, budget);
    this.budget = budget;
    for (int stop = 1; stop <= legs.stops(); stop++) {
      stopPositions.set(places.position(stop));
    }
  }

  Outcome<RouteCount> count() {
    int steps = table.rest(0, Legs.START);
    return steps > budget.maxDepth()
        ? Outcome.none(NoRoute.NOT_WITHIN_DEPTH)
        : Outcome.found(new RouteCount(steps, walksFrom(0, Legs.START)));
  }

  private BigInteger walksFrom(int done, int at) {
    int state = done * legs.end() + at;
    BigInteger walks = walksByState.get(state);
    if (walks == null) {
      budget.spend(1);
      walks = done == table.all() ? waysToEnd(at) : walksThroughNextStop(done, at);
      walksByState.put(state, walks);
    }
    return walks;
  }

  private BigInteger walksThroughNextStop(int done, int at) {
    BigInteger walks = BigInteger.ZERO;
    for (int next = 1; next <= legs.stops(); next++) {
      int doneThen = done | 1 << (next - 1);
      if (next != at
          && legs.between(at, next) + table.rest(doneThen, next) == table.rest(done, at)) {
        BigInteger pieces = piecesBetween(at, next);
        walks =
            pieces.signum() == 0 ? walks : walks.add(pieces.multiply(walksFrom(doneThen, next)));
      }
    }
    return walks;
  }

  private BigInteger piecesBetween(int one, int other) {
    return piecesByEnds.computeIfAbsent(
        Math.min(one, other) * legs.end() + Math.max(one, other),
        ends -> routes(one, places.position(other), stopPositions::get));
  }

  private BigInteger waysToEnd(int at) {
    OptionalInt end = places.endPosition();
    return end.isPresent() ? routes(at, end.getAsInt(), position -> false) : BigInteger.ONE;
  }

  private BigInteger routes(int place, int to, IntPredicate isBarred) {
    return new LegSearch(places.chore().terrain(), budget)
        .countRoutes(places.position(place), to, isBarred);
  }
}
