package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Finds subtour cuts that the linear program's solution violates: sets of nodes whose edges to the
 * rest add up to less than 2. It uses the minimum-cut algorithm of Stoer and Wagner (1997), so if
 * there is such a set, it finds one.
 */
final class Subtours {
  private static final double VIOLATED = 2 - 1e-3;

  private final int nodes;
  private final List<BitSet> groups;
  private final double[][] weights; // the edge values between groups
  private final int[] unmerged; // the groups that are left
  private final Set<Cut> cuts;

  private Subtours(SupportGraph graph, int nodes, Set<Cut> cuts) {
    this.nodes = nodes;
    this.groups = new ArrayList<>();
    graph.groups().forEach(group -> groups.add((BitSet) group.clone()));
    this.weights = new double[groups.size()][groups.size()];
    this.unmerged = new int[groups.size()];
    this.cuts = cuts;
    Arrays.setAll(unmerged, group -> group);
    for (FractionalEdge edge : graph.edges()) {
      weights[edge.from()][edge.to()] = edge.value();
      weights[edge.to()][edge.from()] = edge.value();
    }
  }

  static void find(SupportGraph graph, Set<Cut> cuts) {
    // Merging the ends of a whole edge hides no violated set (Padberg and Rinaldi, 1990).
    SupportGraph small = graph.merging(FractionalEdge::isWhole);
    SupportGraph pieces = small.merging(_ -> true);
    if (pieces.size() > 1) {
      pieces.groups().forEach(piece -> cuts.add(Cut.subtour(piece, graph.size())));
      return;
    }
    Subtours search = new Subtours(small, graph.size(), cuts);
    for (int count = small.size(); count > 1; count--) {
      search.mergeLastTwo(count);
    }
  }

  /** Puts the groups in maximum-adjacency order, tests the last, and merges it away. */
  private void mergeLastTwo(int count) {
    double[] attachment = new double[weights.length];
    for (int placed = 1; placed < count; placed++) {
      moveUpMostAttached(placed, count, attachment);
    }
    int last = unmerged[count - 1];
    int kept = unmerged[count - 2];
    if (attachment[last] < VIOLATED) {
      cuts.add(Cut.subtour(groups.get(last), nodes));
    }
    groups.get(kept).or(groups.get(last));
    for (int index = 0; index < count - 2; index++) {
      weights[kept][unmerged[index]] += weights[last][unmerged[index]];
      weights[unmerged[index]][kept] = weights[kept][unmerged[index]];
    }
  }

  private void moveUpMostAttached(int placed, int count, double[] attachment) {
    double[] newest = weights[unmerged[placed - 1]];
    int most = placed;
    for (int index = placed; index < count; index++) {
      attachment[unmerged[index]] += newest[unmerged[index]];
      most = attachment[unmerged[index]] > attachment[unmerged[most]] ? index : most;
    }
    int chosen = unmerged[most];
    unmerged[most] = unmerged[placed];
    unmerged[placed] = chosen;
  }
}
