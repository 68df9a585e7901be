package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.Tour;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.kernel.parallel.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The places of a chore, and which of them can be reached. Places are numbered as in {@link Legs}:
 * the start, the other stops that can be reached, then the end if it is a cell of its own.
 */
final class ChorePlaces {
  /** Below this many cells times stops, starting threads costs more than it saves. */
  private static final long LEAST_SHARED_WORK = 1 << 20;

  private final Chore chore;
  private final LegDistances distances;
  private final int endCount;
  private final List<Cell> unreachable = new ArrayList<>();
  private int[] places;
  private int[] fromStart = {};
  private Optional<NoRoute> obstacle = Optional.empty();

  ChorePlaces(Chore chore, Budget budget) {
    this.chore = chore;
    this.distances = LegDistances.on(chore.terrain());
    Floor floor = chore.terrain().base();
    List<Cell> ends =
        chore.ending() instanceof Ending.At at && !at.cell().equals(chore.start())
            ? List.of(at.cell())
            : List.of();
    this.endCount = ends.size();
    List<Cell> cells = startAndStops(chore);
    cells.addAll(ends);
    this.places = Terrain.indexes(floor, cells);
    if (!chore.terrain().canStand(places[0])) {
      obstacle = Optional.of(NoRoute.START_BLOCKED);
      return;
    }
    setAsideUnreachable(cells, budget);
    if (endCount > 0 && !chore.terrain().canStand(lastPlace())) {
      obstacle = Optional.of(NoRoute.TARGET_BLOCKED);
    }
  }

  private static List<Cell> startAndStops(Chore chore) {
    List<Cell> cells = new ArrayList<>(16);
    cells.add(chore.start());
    for (Cell stop : chore.stops()) {
      if (!cells.contains(stop)) {
        cells.add(stop);
      }
      if (cells.size() - 1 > Cleaner.MOST_STOPS) {
        throw new LimitException(
            "there are more than "
                + Cleaner.MOST_STOPS
                + " stops, the most that the cleaner takes; split them into several walks");
      }
    }
    return cells;
  }

  private void setAsideUnreachable(List<Cell> cells, Budget budget) {
    fromStart = distances.measureFrom(Legs.START, places, budget);
    boolean isEndCutOff = endCount > 0 && fromStart[places.length - 1] == LegDistances.CUT_OFF;
    int kept = 0;
    for (int place = 0; place < places.length; place++) {
      if (fromStart[place] == LegDistances.CUT_OFF && place <= stops()) {
        unreachable.add(cells.get(place));
      } else {
        places[kept] = places[place];
        fromStart[kept++] = fromStart[place];
      }
    }
    places = kept < places.length ? Arrays.copyOf(places, kept) : places;
    if (isEndCutOff || !(unreachable.isEmpty() || chore.skipsUnreachable())) {
      obstacle = Optional.of(NoRoute.UNREACHABLE);
    }
  }

  Chore chore() {
    return chore;
  }

  /** Why there is no walk at all. The methods below are for when there is one. */
  Optional<NoRoute> obstacle() {
    return obstacle;
  }

  List<Cell> unreachable() {
    return Collections.unmodifiableList(unreachable);
  }

  int stops() {
    return places.length - 1 - endCount;
  }

  int position(int place) {
    return places[place];
  }

  /** Where the walk must end; empty if anywhere will do. */
  OptionalInt endPosition() {
    return chore.ending() instanceof Ending.Anywhere
        ? OptionalInt.empty()
        : OptionalInt.of(endCount > 0 ? lastPlace() : places[Legs.START]);
  }

  private int lastPlace() {
    return places[places.length - 1];
  }

  /** Measures between all places, with one search from each and no distance field kept. */
  Legs legs(Budget budget) {
    Legs legs = new Legs(stops(), endCount == 0 && endPosition().isPresent());
    enter(Legs.START, fromStart, legs);
    Team.forEach(
        isLarge() ? budget.threads() : 1,
        places.length - 2,
        (member, task) -> enter(task + 1, distances.measureFrom(task + 1, places, budget), legs));
    return legs;
  }

  /** Whether measuring all legs takes a while. */
  boolean isLarge() {
    return !(distances instanceof BitboardSearch)
        && (long) chore.terrain().base().indexBound() * stops() >= LEAST_SHARED_WORK;
  }

  private void enter(int source, int[] fromSource, Legs legs) {
    for (int place = source + 1; place < places.length; place++) {
      legs.set(source, place, fromSource[place]);
    }
  }

  /** The nearest-neighbor tour: the fallback if the budget runs out while legs are measured. */
  Tour nearestFirst(Budget budget) {
    Map<Integer, Integer> placesLeft = new HashMap<>();
    long lowerBound = stops();
    for (int place = 1; place < places.length; place++) {
      lowerBound = Math.max(lowerBound, fromStart[place]);
      if (place <= stops()) {
        placesLeft.put(places[place], place);
      }
    }
    List<Integer> order = new ArrayList<>();
    long length = 0;
    LegSearch search = new LegSearch(chore.terrain(), budget);
    int at = places[Legs.START];
    while (!placesLeft.isEmpty()) {
      LegSearch.Nearest next = search.nearest(at, placesLeft::containsKey);
      order.add(placesLeft.remove(next.position()));
      length += next.distance();
      at = next.position();
    }
    if (endPosition().isPresent()) {
      length += search.stepsToEach(at, new int[] {endPosition().getAsInt()})[0];
    }
    return new Tour(order, length, lowerBound, Optional.empty());
  }
}
