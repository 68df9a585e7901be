package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import java.util.ArrayList;
import java.util.List;

/**
 * The dynamic program of Bellman, and of Held and Karp (1962): the least length that finishes a
 * walk, by its place and the set of stops visited. A set has stop {@code s} at bit {@code s}.
 */
public final class SubsetTable {
  public static final int MOST_STOPS = 20;

  private static final int SETS_BETWEEN_CHECKS = 1 << 10;

  private final LegTable legs;
  private final int stops;
  private final int nodes;

  /** By place: all stops that its position visits. */
  private final int[] visits;

  /** By place: its own stop, as a set. */
  private final int[] owners;

  private final long[] costs;

  /** Empty if they equal the costs. */
  private final int[] moves;

  public SubsetTable(LegTable legs, boolean hasCosts, Budget budget) {
    PlaceList places = legs.places();
    this.legs = legs;
    this.stops = places.stops();
    this.nodes = places.nodes();
    this.visits = new int[nodes];
    this.owners = new int[nodes];
    for (int place = 1; place < nodes; place++) {
      owners[place] = 1 << places.stopOf(place);
      for (int other = 1; other < nodes; other++) {
        visits[other] |= places.position(other) == places.position(place) ? owners[place] : 0;
      }
    }
    long size = (nodes - 1L) << stops >> 1;
    Memory.reserve(
        size * (Long.BYTES + (hasCosts ? Integer.BYTES : 0)), "the table of cleaned sets");
    this.costs = new long[Math.toIntExact(size)];
    this.moves = new int[hasCosts ? costs.length : 0];
    fill(budget);
  }

  private void fill(Budget budget) {
    long filled = 0;
    for (int done = all(); done > 0; done--) {
      Continuations next = new Continuations(done);
      for (int place = 1; place < nodes; place++) {
        if ((visits[place] & ~done) == 0) {
          Length rest = next.bestFrom(place);
          costs[slot(done, place)] = rest.cost();
          if (moves.length > 0) {
            moves[slot(done, place)] = (int) rest.moves();
          }
          filled++;
        }
      }
      if (done % SETS_BETWEEN_CHECKS == 1) {
        budget.spend(filled);
        filled = 0;
      }
    }
  }

  /** The places that visit a further stop, each with the rest of the walk from there. */
  private final class Continuations {
    private final int[] places = new int[nodes];
    private final Length[] rests = new Length[nodes];
    private int count;

    Continuations(int done) {
      for (int place = 1; place < nodes; place++) {
        if ((owners[place] & done) == 0) {
          places[count] = place;
          rests[count++] = rest(done | visits[place], place);
        }
      }
    }

    Length bestFrom(int at) {
      if (count == 0) {
        return legs.toEnd(at);
      }
      long cost = Length.NONE.cost();
      long fewest = Length.NONE.moves();
      for (int index = 0; index < count; index++) {
        Length leg = legs.between(at, places[index]);
        if (leg.exists() && rests[index].exists()) {
          long sum = Length.add(leg.cost(), rests[index].cost());
          if (sum < cost || (sum == cost && leg.moves() + rests[index].moves() < fewest)) {
            cost = sum;
            fewest = leg.moves() + rests[index].moves();
          }
        }
      }
      return new Length(cost, fewest);
    }
  }

  /** A place's own stop is in each of its sets, so that bit is left out. */
  private int slot(int done, int place) {
    int below = owners[place] - 1;
    return ((done & below) | (done >>> 1 & ~below)) * (nodes - 1) + place - 1;
  }

  /** The set of all stops. */
  public int all() {
    return (1 << stops) - 1;
  }

  /** The stops that are visited from a place's position. */
  public int visits(int place) {
    return visits[place];
  }

  /** The least length still to go from the start, or from a place whose stops are {@code done}. */
  public Length rest(int done, int at) {
    if (at == Legs.START) {
      return new Continuations(done).bestFrom(at);
    }
    long cost = costs[slot(done, at)];
    return cost == Length.NONE.cost()
        ? Length.NONE
        : new Length(cost, moves.length > 0 ? moves[slot(done, at)] : cost);
  }

  /** Whether a best walk from a place may go on to this one. */
  public boolean leadsOn(int done, int at, int next) {
    return legs.between(at, next).plus(rest(done | visits[next], next)).equals(rest(done, at));
  }

  /** The places of a best walk, or of any order if there is no walk. */
  List<Integer> bestOrder() {
    List<Integer> order = new ArrayList<>();
    for (int done = 0, at = Legs.START, next = 1; done != all(); next = next % (nodes - 1) + 1) {
      if ((owners[next] & done) == 0 && leadsOn(done, at, next)) {
        at = next;
        done |= visits[next];
        order.add(next);
      }
    }
    return order;
  }
}
