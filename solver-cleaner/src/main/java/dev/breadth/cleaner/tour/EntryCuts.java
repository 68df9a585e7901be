package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the cuts of {@link ArcSum#entering} that a solution violates. For each stop it sends as
 * much flow as it can from the start, along the solution's arcs, to the stop's places, each of
 * which takes as much as it is used. If less than 1 arrives, the minimum cut is such a set.
 */
final class EntryCuts {
  private static final double VIOLATED = 1 - 1e-3;
  private static final int UNREACHED = -1;

  private final PlaceList places;
  private final int nodes;

  // Arc 2i is an arc of the solution, and 2i + 1 leads back along it.
  private final int[] heads;
  private final double[] capacities;
  private final IntList[] arcsFrom;
  private final double[] uses;

  private EntryCuts(PlaceList places, List<FractionalEdge> support) {
    this.places = places;
    this.nodes = places.nodes();
    this.heads = new int[2 * support.size()];
    this.capacities = new double[heads.length];
    this.arcsFrom = new IntList[nodes];
    this.uses = new double[nodes];
    Arrays.setAll(arcsFrom, _ -> new IntList());
    int arc = 0;
    for (FractionalEdge used : support) {
      if (used.from() != used.to()) {
        uses[used.to()] += used.value();
        capacities[arc] = used.value();
        arcsFrom[used.from()].add(arc);
        heads[arc++] = used.to();
        arcsFrom[used.to()].add(arc);
        heads[arc++] = used.from();
      }
    }
  }

  static Collection<ArcSum> find(PlaceList places, List<FractionalEdge> support) {
    EntryCuts search = new EntryCuts(places, support);
    Map<BitSet, ArcSum> cuts = new LinkedHashMap<>();
    for (int stop = 0; stop < places.stops(); stop++) {
      BitSet own = places.placesOf(stop);
      search.starvedSet(own).ifPresent(set -> cuts.putIfAbsent(set, ArcSum.entering(set, own)));
    }
    return cuts.values();
  }

  /** The smallest side of a minimum cut around these places, if too little flow reaches them. */
  private Optional<BitSet> starvedSet(BitSet own) {
    double[] room = capacities.clone();
    double[] demands = uses.clone();
    int[] onward = new int[nodes];
    for (double flow = 0; flow < VIOLATED; ) {
      BitSet reaching = searchBack(own, demands, room, onward);
      if (!reaching.get(Legs.START)) {
        return Optional.of(withUnusedPlaces(reaching));
      }
      double amount = 1;
      int last = Legs.START;
      for (; onward[last] != UNREACHED; last = heads[onward[last]]) {
        amount = Math.min(amount, room[onward[last]]);
      }
      amount = Math.min(amount, demands[last]);
      demands[last] -= amount;
      for (int node = Legs.START; node != last; node = heads[onward[node]]) {
        room[onward[node]] -= amount;
        room[onward[node] ^ 1] += amount;
      }
      flow += amount;
    }
    return Optional.empty();
  }

  /**
   * The nodes from which more flow can reach a place that takes more, and the first arc of each
   * one's way.
   */
  private BitSet searchBack(BitSet own, double[] demands, double[] room, int[] onward) {
    Arrays.fill(onward, UNREACHED);
    BitSet reaching = new BitSet();
    IntList queue = new IntList();
    own.stream().filter(place -> demands[place] > FractionalEdge.TOLERANCE).forEach(reaching::set);
    reaching.stream().forEach(queue::add);
    for (int head = 0; head < queue.size() && !reaching.get(Legs.START); head++) {
      IntList arcs = arcsFrom[queue.get(head)];
      for (int index = 0; index < arcs.size(); index++) {
        int arc = arcs.get(index);
        if (room[arc ^ 1] > FractionalEdge.TOLERANCE && !reaching.get(heads[arc])) {
          reaching.set(heads[arc]);
          onward[heads[arc]] = arc ^ 1;
          queue.add(heads[arc]);
        }
      }
    }
    return reaching;
  }

  /**
   * A stop that is visited only from within the set joins it whole, or the next solution would just
   * use its other places.
   */
  private BitSet withUnusedPlaces(BitSet set) {
    for (int stop = 0; stop < places.stops(); stop++) {
      if (IntStream.range(places.first(stop), places.first(stop + 1))
          .allMatch(place -> set.get(place) || uses[place] <= FractionalEdge.TOLERANCE)) {
        set.set(places.first(stop), places.first(stop + 1));
      }
    }
    return set;
  }
}
