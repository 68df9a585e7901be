package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A fractional tour on groups of nodes.
 *
 * @param shares between groups, by their positions; at most one for each pair
 */
record ShrunkTour(List<BitSet> groups, List<Share> shares) {
  /** Each node is a group of its own. */
  static ShrunkTour of(int nodes, List<Share> shares) {
    List<BitSet> groups = new ArrayList<>();
    for (int node = 0; node < nodes; node++) {
      groups.add(new BitSet());
      groups.get(node).set(node);
    }
    return new ShrunkTour(groups, shares);
  }

  int size() {
    return groups.size();
  }

  /** Merges the two ends of each share that passes the test. */
  ShrunkTour merging(Predicate<Share> test) {
    Partition partition = new Partition(size());
    for (Share share : shares) {
      if (test.test(share)) {
        partition.join(share.from(), share.to());
      }
    }
    List<BitSet> merged = new ArrayList<>();
    int[] renamed = new int[size()];
    for (int group = 0; group < renamed.length; group++) {
      int first = partition.firstOf(group);
      renamed[group] = first == group ? merged.size() : renamed[first];
      if (first == group) {
        merged.add(new BitSet());
      }
      merged.get(renamed[group]).or(groups.get(group));
    }
    return new ShrunkTour(merged, sharesBetween(renamed));
  }

  private List<Share> sharesBetween(int[] renamed) {
    Map<Integer, Share> sums = new LinkedHashMap<>();
    for (Share share : shares) {
      int from = renamed[share.from()];
      int to = renamed[share.to()];
      if (from != to) {
        Share earlier = sums.get(Edge.of(from, to));
        double amount = share.amount() + (earlier == null ? 0 : earlier.amount());
        sums.put(Edge.of(from, to), new Share(from, to, amount));
      }
    }
    return new ArrayList<>(sums.values());
  }
}
