package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A cutting plane: no tour has more than {@code limit} edges inside these sets of nodes. An edge
 * counts once for each set that holds both its ends.
 */
record Cut(List<BitSet> sets, int limit) {
  /** No tour closes a loop within a part of the nodes (Dantzig, Fulkerson and Johnson, 1954). */
  static Cut subtour(BitSet part, int nodes) {
    BitSet side = smallerSide(part, nodes);
    return new Cut(List.of(side), side.cardinality() - 1);
  }

  /**
   * The comb inequality (Grötschel and Padberg, 1979). An odd number of teeth each lie partly in
   * the handle; they are disjoint, or else all are single edges.
   */
  static Cut comb(BitSet handle, List<BitSet> teeth, int nodes) {
    List<BitSet> sets = new ArrayList<>();
    sets.add(smallerSide(handle, nodes));
    int limit = sets.getFirst().cardinality() - (teeth.size() + 1) / 2;
    for (BitSet tooth : teeth) {
      BitSet side = smallerSide(tooth, nodes);
      sets.add(side);
      limit += side.cardinality() - 1;
    }
    return new Cut(sets, limit);
  }

  /** How far a fractional tour stays below the limit. */
  double slackIn(List<FractionalEdge> support) {
    double slack = limit;
    for (BitSet set : sets) {
      for (FractionalEdge used : support) {
        slack -= set.get(used.from()) && set.get(used.to()) ? used.value() : 0;
      }
    }
    return slack;
  }

  /** Either side gives the same limit on tours, and the smaller has fewer edges. */
  private static BitSet smallerSide(BitSet set, int nodes) {
    BitSet side = (BitSet) set.clone();
    int twice = 2 * side.cardinality();
    if (twice > nodes || (twice == nodes && side.get(0))) {
      side.flip(0, nodes);
    }
    return side;
  }
}
