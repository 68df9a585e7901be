package dev.breadth.cleaner.tour;

import java.util.BitSet;
import java.util.List;

/**
 * Counts some arcs of a walk: those from one of the {@code tails} to another node among the {@code
 * heads}, and the {@code loops}. A loop stands for a place that the walk leaves out. No walk counts
 * more than {@code most}.
 */
record ArcSum(BitSet tails, BitSet heads, BitSet loops, int most) {
  /** Holds a sum between two values. */
  record Range(ArcSum sum, int least, int most) {}

  /** The nodes from {@code first} up to, but without, {@code end}. */
  static BitSet nodes(int first, int end) {
    BitSet nodes = new BitSet();
    nodes.set(first, end);
    return nodes;
  }

  /** One arc, or one loop. */
  static ArcSum of(int from, int to) {
    BitSet none = new BitSet();
    return from == to
        ? new ArcSum(none, none, nodes(from, from + 1), 1)
        : new ArcSum(nodes(from, from + 1), nodes(to, to + 1), none, 1);
  }

  /**
   * The cut that says: a walk that visits a stop from within a set of places enters that set
   * (Fischetti, Salazar González and Toth, 1997). The start lies outside it.
   */
  static ArcSum entering(BitSet set, BitSet placesOfStop) {
    BitSet others = (BitSet) set.clone();
    others.andNot(placesOfStop);
    return new ArcSum(set, set, others, others.cardinality());
  }

  boolean counts(int from, int to) {
    return from == to ? loops.get(from) : tails.get(from) && heads.get(to);
  }

  double valueIn(List<FractionalEdge> support) {
    double value = 0;
    for (FractionalEdge used : support) {
      value += counts(used.from(), used.to()) ? used.value() : 0;
    }
    return value;
  }
}
