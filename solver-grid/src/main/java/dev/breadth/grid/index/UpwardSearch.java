package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;

/**
 * The upward search of contraction hierarchies, for one end of a query. It goes from a cell to the
 * corners around it, and from each contracted corner along its links to corners of later rounds,
 * until it enters the core.
 */
final class UpwardSearch {
  private final CornerTable corners;
  private final CornerGraph links;
  private final int[] rounds;
  private final Core core;
  private final int[] steps;
  private final IntList around = new IntList();
  private final IntList reached = new IntList();
  private final IntList entrances = new IntList();
  private final BucketQueue byRound = new BucketQueue();

  UpwardSearch(CornerTable corners, CornerGraph links, int[] rounds, Core core) {
    this.corners = corners;
    this.links = links;
    this.rounds = rounds;
    this.core = core;
    Memory.reserve((long) rounds.length * Integer.BYTES, PairIndex.PURPOSE);
    this.steps = new int[rounds.length];
    Arrays.fill(steps, PairIndex.FAR);
  }

  /** Returns pairs of a core node and the steps to it, which last until the next call. */
  IntList from(int cell) {
    forget();
    corners.scanAround(cell, around);
    for (int at = 0; at < around.size(); at += 2) {
      reach(around.get(at), around.get(at + 1));
    }
    while (!byRound.isEmpty()) {
      leave(byRound.take(byRound.leastKey()));
    }
    return listEntrances();
  }

  /** The fewest steps by way of a corner that both searches reached, or {@link PairIndex#FAR}. */
  int meet(UpwardSearch other) {
    int best = PairIndex.FAR;
    for (int at = 0; at < reached.size(); at++) {
      int corner = reached.get(at);
      best = Math.min(best, steps[corner] + other.steps[corner]);
    }
    return best;
  }

  private void forget() {
    for (int at = 0; at < reached.size(); at++) {
      steps[reached.get(at)] = PairIndex.FAR;
    }
    reached.clear();
    around.clear();
    byRound.reset(0);
  }

  private void leave(int corner) {
    int[] list = links.of(corner);
    int soFar = steps[corner];
    for (int at = 0, end = links.end(corner); at < end; at += 2) {
      reach(list[at], soFar + list[at + 1]);
    }
  }

  private void reach(int corner, int onward) {
    if (steps[corner] == PairIndex.FAR && onward < PairIndex.FAR) {
      reached.add(corner);
      if (rounds[corner] != Contraction.CORE) {
        byRound.add(corner, rounds[corner]);
      }
    }
    steps[corner] = Math.min(steps[corner], onward);
  }

  private IntList listEntrances() {
    entrances.clear();
    for (int at = 0; at < reached.size(); at++) {
      int corner = reached.get(at);
      if (rounds[corner] == Contraction.CORE) {
        entrances.add(core.nodeOf(corner));
        entrances.add(steps[corner]);
      }
    }
    return entrances;
  }
}
