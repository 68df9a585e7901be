package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.PlaceList;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.grid.FloodFill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The places of a chore, and which of them a walk can use. Stops that the start visits have none,
 * and neither have {@link ImpliedStops}.
 */
final class ChorePlaces {
  private final Chore chore;
  private final Terrain terrain;
  private final LegDistances distances;
  private final List<Cell> unreachable = new ArrayList<>();
  private PlaceList places;
  private int[] fromStart = {};
  private Optional<NoRoute> obstacle = Optional.empty();

  ChorePlaces(Chore chore, Budget budget) {
    this.chore = chore;
    this.terrain = chore.terrain();
    this.distances = LegDistances.on(terrain);
    int start = Terrain.index(terrain.base(), chore.start());
    List<Cell> stops = new ArrayList<>();
    this.places = list(start, stops);
    if (!terrain.canStand(start)) {
      obstacle = Optional.of(NoRoute.START_BLOCKED);
      return;
    }
    boolean isEndBlocked = places.size() > places.nodes();
    for (int end = places.nodes(); end < places.size(); end++) {
      isEndBlocked &= !terrain.canStand(places.position(end));
    }
    setAsideUnreachable(stops, budget);
    obstacle = isEndBlocked ? Optional.of(NoRoute.TARGET_BLOCKED) : obstacle;
  }

  /**
   * All places, whether the mover can stand there or not. Their stops are added to {@code stops}.
   */
  private PlaceList list(int start, List<Cell> stops) {
    IntList positions = new IntList();
    IntList firsts = new IntList();
    positions.add(start);
    for (Cell stop : chore.stops()) {
      int[] visiting = chore.positionsVisiting(stop);
      if (!stops.contains(stop) && Arrays.binarySearch(visiting, start) < 0) {
        stops.add(stop);
        firsts.add(positions.size());
        addAll(visiting, positions);
      }
      if (stops.size() > Cleaner.MOST_STOPS) {
        throw new LimitException(
            "there are more than "
                + Cleaner.MOST_STOPS
                + " stops, the most that the cleaner takes; split them into several walks");
      }
    }
    firsts.add(positions.size());
    int[] ends =
        chore.ending() instanceof Ending.At at ? chore.positionsVisiting(at.cell()) : new int[0];
    boolean isRoundTrip =
        chore.ending() instanceof Ending.AtStart || (ends.length == 1 && ends[0] == start);
    addAll(isRoundTrip ? new int[0] : ends, positions);
    return new PlaceList(positions.toArray(), firsts.toArray(), isRoundTrip);
  }

  private static void addAll(int[] values, IntList list) {
    for (int value : values) {
      list.add(value);
    }
  }

  /** Keeps the places that the start leads to, and that lead to an end. */
  private void setAsideUnreachable(List<Cell> stops, Budget budget) {
    fromStart = distances.measureFrom(Legs.START, places.positions(), budget);
    BitSet deadEnds = terrain.isOneWay() ? deadEnds(budget) : new BitSet();
    boolean hasEnds = places.size() > places.nodes();
    keepPlaces(
        place -> fromStart[place] != LegDistances.CUT_OFF && !deadEnds.get(place),
        stop -> unreachable.add(stops.get(stop)));
    if ((hasEnds && places.size() == places.nodes())
        || !(unreachable.isEmpty() || chore.skipsUnreachable())) {
      obstacle = Optional.of(NoRoute.UNREACHABLE);
    } else if (terrain.isOneWay()) {
      BitSet implied = ImpliedStops.in(terrain, places);
      keepPlaces(place -> !implied.get(places.stopOf(place)), _ -> {});
    }
  }

  /**
   * Keeps the start, and the other places that pass a test. Stops that are left with none go to
   * {@code dropped}.
   */
  private void keepPlaces(IntPredicate isKept, IntConsumer dropped) {
    int kept = 1;
    while (kept < places.size() && isKept.test(kept)) {
      kept++;
    }
    if (kept == places.size()) {
      return; // As in most of a contest's many rooms.
    }
    IntList positions = new IntList();
    IntList firsts = new IntList();
    positions.add(places.position(Legs.START));
    for (int stop = 0; stop <= places.stops(); stop++) {
      int first = positions.size();
      boolean isEnd = stop == places.stops();
      for (int place = places.first(stop);
          place < (isEnd ? places.size() : places.first(stop + 1));
          place++) {
        if (isKept.test(place)) {
          fromStart[positions.size()] = fromStart[place];
          positions.add(places.position(place));
        }
      }
      if (isEnd || positions.size() > first) {
        firsts.add(first);
      } else {
        dropped.accept(stop);
      }
    }
    places = new PlaceList(positions.toArray(), firsts.toArray(), places.isRoundTrip());
  }

  /** The places from which one-way cells bar every end; none if no end can be reached at all. */
  private BitSet deadEnds(Budget budget) {
    int[] ends =
        Arrays.stream(places.ends())
            .filter(end -> fromStart[end] != LegDistances.CUT_OFF)
            .map(places::position)
            .toArray();
    BitSet deadEnds = new BitSet();
    return ends.length == 0
        ? deadEnds
        : FloodFill.on(
            terrain.reversed(),
            budget,
            flood -> {
              flood.begin(ends);
              while (flood.advance()) {}
              IntStream.range(0, places.size())
                  .forEach(place -> deadEnds.set(place, !flood.hasReached(places.position(place))));
              return deadEnds;
            });
  }

  Chore chore() {
    return chore;
  }

  /** Why there is no walk at all. The methods below are for when there may be one. */
  Optional<NoRoute> obstacle() {
    return obstacle;
  }

  List<Cell> unreachable() {
    return Collections.unmodifiableList(unreachable);
  }

  PlaceList list() {
    return places;
  }

  LegDistances distances() {
    return distances;
  }

  /** The fewest moves from the start to a place. */
  int movesTo(int place) {
    return fromStart[place];
  }

  /** Whether every leg is as many moves as its way back, and each stop and end has one place. */
  boolean isPlain() {
    return !terrain.hasCosts()
        && !terrain.isOneWay()
        && !places.hasChoices()
        && places.size() <= places.nodes() + 1;
  }
}
