package dev.breadth.cleaner.tour;

import java.util.Arrays;

/**
 * The greedy multi-fragment heuristic: it takes each edge offered that leaves a set of paths, and
 * then joins those paths into a tour.
 */
final class Fragments {
  private static final int NONE = -1;

  private final Legs legs;
  private final int[] links; // two a node, the first filled first
  private final int[] otherEnd; // for the two ends of each piece

  Fragments(Legs legs) {
    this.legs = legs;
    this.links = new int[2 * legs.nodes()];
    this.otherEnd = new int[legs.nodes()];
    Arrays.fill(links, NONE);
    Arrays.setAll(otherEnd, node -> node);
    if (legs.end() < legs.nodes()) {
      offer(Legs.START, legs.end());
    }
  }

  void offer(int from, int to) {
    if (isLoose(from) && isLoose(to) && otherEnd[from] != to) {
      int first = otherEnd[from];
      int last = otherEnd[to];
      otherEnd[first] = last;
      otherEnd[last] = first;
      links[2 * from + (links[2 * from] == NONE ? 0 : 1)] = to;
      links[2 * to + (links[2 * to] == NONE ? 0 : 1)] = from;
    }
  }

  /** Goes along each piece, and from its end to the nearest piece not yet taken. */
  ArrayTour toTour() {
    int[] nodes = new int[otherEnd.length];
    boolean[] isTaken = new boolean[nodes.length];
    int at = Legs.START;
    for (int count = 0; count < nodes.length; count++) {
      int linked = count == 0 ? NONE : linkedTo(at, isTaken);
      at = linked == NONE ? nearestLoose(at, isTaken) : linked;
      nodes[count] = at;
      isTaken[at] = true;
    }
    return new ArrayTour(nodes);
  }

  private int linkedTo(int node, boolean[] isTaken) {
    for (int slot = 2 * node; slot < 2 * node + 2; slot++) {
      if (links[slot] != NONE && !isTaken[links[slot]]) {
        return links[slot];
      }
    }
    return NONE;
  }

  private int nearestLoose(int from, boolean[] isTaken) {
    int nearest = NONE;
    for (int node = 0; node < isTaken.length; node++) {
      if (!isTaken[node]
          && isLoose(node)
          && (nearest == NONE || legs.between(from, node) < legs.between(from, nearest))) {
        nearest = node;
      }
    }
    return nearest;
  }

  private boolean isLoose(int node) {
    return links[2 * node + 1] == NONE;
  }
}
