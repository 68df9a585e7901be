package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Legs;
import dev.breadth.cleaner.tour.PlaceList;
import dev.breadth.domain.grid.Terrain;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the stops that need no plan, since every walk that visits some other stop visits them too.
 * A one-way aisle has one way in and one way out, so whoever takes one item from a rack passes all.
 */
final class ImpliedStops {
  private final Terrain terrain;
  private final PlaceList places;
  private final Map<Integer, BitSet> stopsByPosition = new HashMap<>();

  private ImpliedStops(Terrain terrain, PlaceList places) {
    this.terrain = terrain;
    this.places = places;
    for (int place = 1; place < places.nodes(); place++) {
      stopsByPosition
          .computeIfAbsent(places.position(place), _ -> new BitSet())
          .set(places.stopOf(place));
    }
  }

  /** The start must lead to each place, and each place to an end if there is one. */
  static BitSet in(Terrain terrain, PlaceList places) {
    ImpliedStops search = new ImpliedStops(terrain, places);
    BitSet implied = new BitSet();
    for (int stop = 0; stop < places.stops(); stop = implied.nextClearBit(stop + 1)) {
      BitSet always = search.passedWith(places.first(stop));
      for (int place = places.first(stop) + 1; place < places.first(stop + 1); place++) {
        always.and(search.passedWith(place));
      }
      always.clear(stop);
      implied.or(always);
    }
    return implied;
  }

  /** The stops that every walk through a place visits. */
  private BitSet passedWith(int place) {
    BitSet passed = new BitSet();
    followOnlyMoves(
        terrain.reversed(),
        places.position(place),
        position -> position == places.position(Legs.START),
        passed);
    if (places.ends().length > 0) {
      followOnlyMoves(terrain, places.position(place), places::isEnd, passed);
    }
    return passed;
  }

  private void followOnlyMoves(Terrain ground, int first, IntPredicate isLast, BitSet passed) {
    for (int at = first;
        at != Terrain.NOWHERE;
        at = isLast.test(at) ? Terrain.NOWHERE : onlyMove(ground, at)) {
      Optional.ofNullable(stopsByPosition.get(at)).ifPresent(passed::or);
    }
  }

  /** Where the one legal move leads; {@link Terrain#NOWHERE} if there is a choice. */
  private static int onlyMove(Terrain ground, int from) {
    int[] next =
        IntStream.range(0, ground.moveCount(from))
            .map(move -> ground.step(from, move))
            .filter(to -> to != Terrain.NOWHERE)
            .limit(2)
            .toArray();
    return next.length == 1 ? next[0] : Terrain.NOWHERE;
  }
}
