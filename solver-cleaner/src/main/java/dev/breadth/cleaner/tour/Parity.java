package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Branches on the parity of a walk's length, which its last stop fixes on a bipartite map, as with
 * four moves. A bound can then be rounded up to the next length of the branch's parity.
 */
final class Parity {
  private Parity() {}

  /** The parts of a branch by parity; none unless every cycle of legs has an even length. */
  static List<Branch> split(Legs legs, Branch branch, int[] open) {
    if (!isBipartite(legs)) {
      return List.of();
    }
    List<Branch> parts = new ArrayList<>();
    for (int parity = 0; parity < 2; parity++) {
      if (canEndWith(legs, parity)) {
        parts.add(branch.withParity(parity, edgesFor(legs, parity, open)));
      }
    }
    return List.copyOf(parts);
  }

  private static boolean isBipartite(Legs legs) {
    int oddLoops = 0;
    for (int from = 1; from <= legs.stops(); from++) {
      for (int to = from + 1; to <= legs.stops(); to++) {
        oddLoops |=
            legs.between(Legs.START, from) + legs.between(from, to) + legs.between(to, Legs.START);
      }
    }
    return (oddLoops & 1) == 0;
  }

  private static boolean canEndWith(Legs legs, int parity) {
    for (int stop = 1; stop <= legs.stops(); stop++) {
      if (parityEndingAt(legs, stop) == parity) {
        return true;
      }
    }
    return false;
  }

  private static int[] edgesFor(Legs legs, int parity, int[] open) {
    IntList edges = new IntList();
    for (int edge : open) {
      if (Edge.to(edge) != legs.end() || parityEndingAt(legs, Edge.from(edge)) == parity) {
        edges.add(edge);
      }
    }
    return edges.toArray();
  }

  private static int parityEndingAt(Legs legs, int last) {
    return (legs.between(Legs.START, last) + legs.between(last, legs.end())) & 1;
  }
}
