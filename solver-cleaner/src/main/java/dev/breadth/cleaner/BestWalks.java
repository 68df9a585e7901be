package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.LegTable;
import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.Length;
import dev.breadth.cleaner.tour.PlaceList;
import dev.breadth.cleaner.tour.SubsetTable;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.Route;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All best walks through a few stops, as sequences of moves: their number, and the first in tie
 * order.
 *
 * <p>A walk may pass over stops on its way, so counting by order of stops would count it many
 * times. Instead it is cut wherever it steps on a stop's place, for the first time or again, which
 * can be done in one way only. Each piece is then a best route with no such place inside it. {@link
 * SubsetTable} tells which pieces keep a walk among the best, and only those are traced on the map.
 */
final class BestWalks {
  private final Terrain terrain;
  private final PlaceList places;
  private final LegTable legs;
  private final SubsetTable table;
  private final LegSearch search;
  private final BitSet stopPositions = new BitSet();

  /** One place for each position that visits a stop. */
  private final List<Integer> cuts = new ArrayList<>();

  private final Map<Integer, BigInteger> piecesByEnds = new HashMap<>();
  private final Map<Long, BigInteger> walksByState = new HashMap<>();

  BestWalks(ChorePlaces chorePlaces, Budget budget) {
    this.terrain = chorePlaces.chore().terrain();
    this.places = chorePlaces.list();
    if (places.stops() > SubsetTable.MOST_STOPS) {
      throw new LimitException(
          "count takes at most "
              + SubsetTable.MOST_STOPS
              + " stops, and there are "
              + places.stops()
              + "; steps and path take up to "
              + Cleaner.MOST_STOPS);
    }
    this.legs = new LegSurvey(chorePlaces, budget).table();
    this.table = new SubsetTable(legs, terrain.hasCosts(), budget);
    this.search = LegSearch.on(terrain, budget);
    for (int place = 1; place < places.nodes(); place++) {
      if (!stopPositions.get(places.position(place))) {
        stopPositions.set(places.position(place));
        cuts.add(place);
      }
    }
  }

  /** {@link Length#NONE} if there is no walk. The methods below are for when there is one. */
  Length length() {
    return table.rest(0, Legs.START);
  }

  /** The places at which a best walk may be cut next, or once all stops are done, may end. */
  private List<Integer> next(int done, int at) {
    if (done == table.all()) {
      return Arrays.stream(places.ends())
          .filter(end -> legs.between(at, end).equals(legs.toEnd(at)))
          .boxed()
          .toList();
    }
    return cuts.stream().filter(next -> next != at && table.leadsOn(done, at, next)).toList();
  }

  BigInteger count() {
    return walksFrom(0, Legs.START);
  }

  private BigInteger walksFrom(int done, int at) {
    long state = (long) done * places.size() + at;
    BigInteger walks = walksByState.get(state);
    if (walks == null) {
      search.budget().spend(1);
      walks = done == table.all() ? waysToEnd(at) : walksThroughNextStop(done, at);
      walksByState.put(state, walks);
    }
    return walks;
  }

  private BigInteger walksThroughNextStop(int done, int at) {
    BigInteger walks = BigInteger.ZERO;
    for (int next : next(done, at)) {
      BigInteger pieces =
          piecesByEnds.computeIfAbsent(
              at * places.size() + next,
              _ ->
                  search.countRoutes(
                      places.position(at), places.position(next), stopPositions::get));
      walks =
          pieces.signum() == 0
              ? walks
              : walks.add(pieces.multiply(walksFrom(done | table.visits(next), next)));
    }
    return walks;
  }

  private BigInteger waysToEnd(int at) {
    return next(table.all(), at).stream()
        .map(end -> search.countRoutes(places.position(at), places.position(end), _ -> false))
        .reduce(BigInteger::add)
        .orElse(BigInteger.ONE);
  }

  /**
   * The places of the first best walk in tie order, which takes the first route from each to the
   * next.
   */
  List<Integer> first() {
    List<Integer> order = new ArrayList<>();
    int at = Legs.START;
    for (int done = 0; done != table.all(); done |= table.visits(at)) {
      int before = done;
      at =
          firstOf(
              at,
              next(done, at).stream().filter(next -> (table.visits(next) & ~before) != 0).toList());
      order.add(at);
    }
    if (places.ends().length > 0) {
      order.add(firstOf(at, next(table.all(), at)));
    }
    return order;
  }

  /**
   * The choice whose first route comes first in tie order. One that lies on the way to another
   * comes before that.
   */
  private int firstOf(int at, List<Integer> choices) {
    if (choices.size() == 1) {
      return choices.getFirst();
    }
    Map<Integer, int[]> moves = new HashMap<>();
    choices.forEach(choice ->
        moves.put(
            choice, moveNumbers(search.firstRoute(places.position(at), places.position(choice)))));
    return Collections.min(
        choices, (one, other) -> Arrays.compare(moves.get(one), moves.get(other)));
  }

  private int[] moveNumbers(Route<Long> route) {
    int[] numbers = new int[route.moves().size()];
    for (int step = 0; step < numbers.length; step++) {
      int from = route.states().get(step).intValue();
      while (terrain.step(from, numbers[step]) != route.states().get(step + 1)
          || !terrain.move(from, numbers[step]).label().equals(route.moves().get(step))) {
        numbers[step]++;
      }
    }
    return numbers;
  }
}
