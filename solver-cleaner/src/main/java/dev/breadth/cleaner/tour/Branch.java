package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A subproblem: the tours that keep to some decisions. The least bound sorts first. */
final class Branch implements Comparable<Branch> {
  /** The parity of a branch whose tours may have any length. */
  private static final int MIXED = -1;

  private final int[] candidates; // shared between branches; those decided on may be among them
  private final int[] taken;
  private final int[] excluded;
  private final List<EntryConstraint> constraints;
  private final int parity;
  private long lowerBound;

  private Branch(
      int[] candidates,
      int[] taken,
      int[] excluded,
      List<EntryConstraint> constraints,
      int parity,
      long lowerBound) {
    this.candidates = candidates;
    this.taken = taken;
    this.excluded = excluded;
    this.constraints = constraints;
    this.parity = parity;
    raiseBound(lowerBound);
  }

  static Branch ofAllTours(Legs legs) {
    IntList edges = new IntList();
    for (int from = 0; from < legs.nodes(); from++) {
      for (int to = from + 1; to < legs.nodes(); to++) {
        edges.add(Edge.of(from, to));
      }
    }
    int[] taken =
        legs.end() < legs.nodes() ? new int[] {Edge.of(Legs.START, legs.end())} : new int[0];
    return new Branch(edges.toArray(), taken, new int[0], List.of(), MIXED, 0);
  }

  /** The part of it whose tours use only {@code open} and the edges taken, and have this parity. */
  Branch withParity(int known, int[] open) {
    return new Branch(open, taken, excluded, constraints, known, lowerBound);
  }

  /** The two parts that exclude and take an edge, now that only {@code open} are in question. */
  List<Branch> splitAt(int edge, int[] open) {
    int[] shared = narrowedTo(open);
    return List.of(
        new Branch(shared, taken, appended(excluded, edge), constraints, parity, lowerBound),
        new Branch(shared, appended(taken, edge), excluded, constraints, parity, lowerBound));
  }

  /** The two parts that enter a set of nodes just once, and more often. */
  List<Branch> splitAt(Cut subtour, int[] open) {
    List<Branch> parts = new ArrayList<>();
    for (boolean isEnteredOnce : List.of(true, false)) {
      List<EntryConstraint> more = new ArrayList<>(constraints);
      more.add(new EntryConstraint(subtour, isEnteredOnce));
      parts.add(new Branch(narrowedTo(open), taken, excluded, more, parity, lowerBound));
    }
    return parts;
  }

  /** A list for each branch would fill the memory, so one is kept only if it is much shorter. */
  private int[] narrowedTo(int[] open) {
    return open.length < 0.75 * candidates.length ? open : candidates;
  }

  List<EntryConstraint> constraints() {
    return constraints;
  }

  private static int[] appended(int[] edges, int edge) {
    int[] longer = Arrays.copyOf(edges, edges.length + 1);
    longer[edges.length] = edge;
    return longer;
  }

  /** The edges that its tours may or may not take, in ascending order. */
  int[] openEdges() {
    int[] open = candidates.clone();
    for (int[] decided : List.of(taken, excluded)) {
      for (int edge : decided) {
        int at = Arrays.binarySearch(candidates, edge);
        if (at >= 0) {
          open[at] = -1;
        }
      }
    }
    int count = 0;
    for (int edge : open) {
      open[count] = edge;
      count += edge < 0 ? 0 : 1;
    }
    return Arrays.copyOf(open, count);
  }

  int[] takenEdges() {
    return taken;
  }

  boolean knowsParity() {
    return parity != MIXED;
  }

  long lowerBound() {
    return lowerBound;
  }

  void raiseBound(long bound) {
    lowerBound = Math.max(lowerBound, canHaveLength(bound) ? bound : bound + 1);
  }

  /** The greatest length up to {@code longest} that one of its tours can have. */
  long roundDown(long longest) {
    return canHaveLength(longest) ? longest : longest - 1;
  }

  private boolean canHaveLength(long length) {
    return parity == MIXED || (length & 1) == parity;
  }

  /** Among equal bounds the deepest comes first, as it is nearest to a whole tour. */
  @Override
  public int compareTo(Branch other) {
    return lowerBound != other.lowerBound
        ? Long.compare(lowerBound, other.lowerBound)
        : Integer.compare(other.depth(), depth());
  }

  private int depth() {
    return taken.length + excluded.length + constraints.size();
  }
}
