package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.DisjointSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The edges that the linear program's solution uses. Sets of nodes may be shrunk into groups.
 *
 * @param edges between groups, by their positions; at most one for each pair
 */
record SupportGraph(List<BitSet> groups, List<FractionalEdge> edges) {
  /** Each node is a group of its own. */
  static SupportGraph of(int nodes, List<FractionalEdge> edges) {
    List<BitSet> groups = new ArrayList<>();
    for (int node = 0; node < nodes; node++) {
      groups.add(new BitSet());
      groups.get(node).set(node);
    }
    return new SupportGraph(groups, edges);
  }

  int size() {
    return groups.size();
  }

  /** Merges the two ends of each edge that passes the test. */
  SupportGraph merging(Predicate<FractionalEdge> test) {
    DisjointSets sets = new DisjointSets(size());
    for (FractionalEdge edge : edges) {
      if (test.test(edge)) {
        sets.join(edge.from(), edge.to());
      }
    }
    List<BitSet> merged = new ArrayList<>();
    int[] renamed = new int[size()];
    for (int group = 0; group < renamed.length; group++) {
      int first = sets.firstOf(group);
      renamed[group] = first == group ? merged.size() : renamed[first];
      if (first == group) {
        merged.add(new BitSet());
      }
      merged.get(renamed[group]).or(groups.get(group));
    }
    return new SupportGraph(merged, edgesBetween(renamed));
  }

  private List<FractionalEdge> edgesBetween(int[] renamed) {
    Map<Integer, FractionalEdge> sums = new LinkedHashMap<>();
    for (FractionalEdge edge : edges) {
      int from = renamed[edge.from()];
      int to = renamed[edge.to()];
      if (from != to) {
        FractionalEdge earlier = sums.get(Edge.of(from, to));
        double value = edge.value() + (earlier == null ? 0 : earlier.value());
        sums.put(Edge.of(from, to), new FractionalEdge(from, to, value));
      }
    }
    return new ArrayList<>(sums.values());
  }
}
