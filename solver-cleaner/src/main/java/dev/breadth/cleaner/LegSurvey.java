package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Itinerary;
import dev.breadth.cleaner.tour.LegTable;
import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.Length;
import dev.breadth.cleaner.tour.PlaceList;
import dev.breadth.cleaner.tour.PriceRatio;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.memo.Pool;
import dev.breadth.kernel.parallel.Team;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Measures the legs between the places of a chore, with one search from each and no distance field
 * kept.
 */
record LegSurvey(ChorePlaces chorePlaces, Budget budget) {
  /** Below this many cells times places, starting threads costs more than it saves. */
  private static final long LEAST_SHARED_WORK = 1 << 20;

  private static final int MOST_PRICES = 16;

  private PlaceList places() {
    return chorePlaces.list();
  }

  private Terrain terrain() {
    return chorePlaces.chore().terrain();
  }

  /** Whether measuring all legs takes a while. */
  boolean isLarge() {
    return (terrain().hasCosts() || !(chorePlaces.distances() instanceof BitboardSearch))
        && (long) terrain().base().indexBound() * (places().nodes() - 1) >= LEAST_SHARED_WORK;
  }

  private int threads() {
    return isLarge() ? budget.threads() : 1;
  }

  /** The legs of a chore that {@link ChorePlaces#isPlain}. */
  Legs legs() {
    Legs legs = new Legs(places().stops(), places().isRoundTrip());
    for (int place = 1; place < places().size(); place++) {
      legs.set(Legs.START, place, chorePlaces.movesTo(place));
    }
    Team.forEach(
        threads(),
        places().size() - 2,
        (_, task) -> {
          int[] distances = distancesFrom(task + 1);
          for (int place = task + 2; place < distances.length; place++) {
            legs.set(task + 1, place, distances[place]);
          }
        });
    return legs;
  }

  private int[] distancesFrom(int place) {
    return chorePlaces.distances().measureFrom(place, places().positions(), budget);
  }

  /** The legs of any chore. */
  LegTable table() {
    LegTable table =
        new LegTable(
            places(), terrain().costUnit(), terrain().hasCosts() ? priceRatios() : List.of());
    Pool<LegSearch> searches = new Pool<>(() -> LegSearch.on(terrain(), budget));
    Team.forEach(
        threads(),
        places().nodes(),
        (_, from) -> {
          if (terrain().hasCosts() || terrain().isOneWay()) {
            Length[] lengths =
                searches.use(
                    search -> search.toEach(places().position(from), places().positions()));
            IntStream.range(0, lengths.length).forEach(to -> table.set(from, to, lengths[to]));
          } else {
            enterBothWays(from, table);
          }
        });
    return table;
  }

  /**
   * For the first few prices of cells: their ratio to 1, and that of each move there to the first.
   */
  private Set<PriceRatio> priceRatios() {
    Terrain terrain = terrain();
    Set<PriceRatio> ratios = new LinkedHashSet<>();
    Set<Long> prices = new HashSet<>(Set.of(0L));
    for (int at = 0; at < terrain.base().indexBound() && prices.size() <= MOST_PRICES; at++) {
      if (terrain.base().isOpen(at) && prices.add(terrain.cost(at, 0, at))) {
        long price = terrain.cost(at, 0, at);
        ratios.add(PriceRatio.of(price, terrain.costUnit().one()));
        for (int move = 1; move < terrain.moveCount(at); move++) {
          ratios.add(PriceRatio.of(Math.max(1, terrain.cost(at, move, at)), price));
        }
      }
    }
    return ratios;
  }

  private void enterBothWays(int from, LegTable table) {
    int[] distances = distancesFrom(from);
    for (int to = from; to < distances.length; to++) {
      table.set(from, to, LegDistances.lengthOf(distances[to]));
      if (to < places().nodes()) {
        table.set(to, from, LegDistances.lengthOf(distances[to]));
      }
    }
  }

  /**
   * The nearest-neighbor walk: the fallback if the budget runs out while legs are measured. One-way
   * cells may trap it, and its length is then {@link Length#NONE}.
   */
  Itinerary nearestFirst() {
    PlaceList places = places();
    Map<Integer, List<Integer>> placesLeft = new HashMap<>();
    for (int place = 1; place < places.nodes(); place++) {
      placesLeft.computeIfAbsent(places.position(place), _ -> new ArrayList<>()).add(place);
    }
    BitSet visited = new BitSet();
    IntPredicate visitsMore =
        position ->
            placesLeft.containsKey(position)
                && placesLeft.get(position).stream()
                    .anyMatch(place -> !visited.get(places.stopOf(place)));
    List<Integer> order = new ArrayList<>();
    LegSearch search = LegSearch.on(terrain(), budget);
    LegSearch.Nearest trapped = new LegSearch.Nearest(Terrain.NOWHERE, Length.NONE);
    Length length = Length.ZERO;
    int at = places.position(Legs.START);
    while (visited.cardinality() < places.stops() && length.exists()) {
      LegSearch.Nearest next = search.nearest(at, visitsMore).orElse(trapped);
      for (int place : placesLeft.getOrDefault(next.position(), List.of())) {
        visited.set(places.stopOf(place));
        order.add(place);
      }
      length = length.plus(next.length());
      at = next.position();
    }
    if (length.exists() && places.ends().length > 0) {
      length = length.plus(search.nearest(at, places::isEnd).orElse(trapped).length());
    }
    return new Itinerary(order, length, firstBound(), Optional.empty());
  }

  /**
   * A walk gets as far as the farthest stop and its end, and without choices, makes a move for each
   * stop.
   */
  private BigDecimal firstBound() {
    PlaceList places = places();
    long moves = chorePlaces.chore().isBeside() ? 0 : places.stops();
    for (int stop = 0; stop <= places.stops(); stop++) {
      int end = stop < places.stops() ? places.first(stop + 1) : places.size();
      moves =
          Math.max(
              moves,
              IntStream.range(places.first(stop), end).map(chorePlaces::movesTo).min().orElse(0));
    }
    long cheapest = Math.min(terrain().leastCost(false), terrain().leastCost(true));
    return terrain().costUnit().toCost(cheapest).multiply(BigDecimal.valueOf(moves));
  }
}
