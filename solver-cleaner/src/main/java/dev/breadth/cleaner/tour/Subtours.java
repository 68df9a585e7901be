package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Finds sets of nodes that a fractional tour enters and leaves less than twice in all, by the
 * minimum-cut algorithm of Stoer and Wagner (1997). If there is such a set, it finds one.
 */
final class Subtours {
  private static final double VIOLATED = 2 - 1e-3;

  private final int nodes;
  private final List<BitSet> groups;
  private final double[][] links;
  private final int[] alive;
  private final Set<Cut> cuts;

  private Subtours(ShrunkTour graph, int nodes, Set<Cut> cuts) {
    this.nodes = nodes;
    this.groups = new ArrayList<>();
    graph.groups().forEach(group -> groups.add((BitSet) group.clone()));
    this.links = new double[groups.size()][groups.size()];
    this.alive = new int[groups.size()];
    this.cuts = cuts;
    Arrays.setAll(alive, group -> group);
    for (Share share : graph.shares()) {
      links[share.from()][share.to()] = share.amount();
      links[share.to()][share.from()] = share.amount();
    }
  }

  static void find(ShrunkTour graph, Set<Cut> cuts) {
    // Merging the ends of a whole edge hides no violated set (Padberg and Rinaldi, 1990).
    ShrunkTour small = graph.merging(Share::isWhole);
    ShrunkTour pieces = small.merging(share -> true);
    if (pieces.size() > 1) {
      pieces.groups().forEach(piece -> cuts.add(Cut.subtour(piece, graph.size())));
      return;
    }
    Subtours search = new Subtours(small, graph.size(), cuts);
    for (int count = small.size(); count > 1; count--) {
      search.mergeLastTwo(count);
    }
  }

  /** Orders the groups so that each is the one most tied to those before, and tests the last. */
  private void mergeLastTwo(int count) {
    double[] ties = new double[links.length];
    for (int placed = 1; placed < count; placed++) {
      moveUpMostTied(placed, count, ties);
    }
    int last = alive[count - 1];
    int kept = alive[count - 2];
    if (ties[last] < VIOLATED) {
      cuts.add(Cut.subtour(groups.get(last), nodes));
    }
    groups.get(kept).or(groups.get(last));
    for (int index = 0; index < count - 2; index++) {
      links[kept][alive[index]] += links[last][alive[index]];
      links[alive[index]][kept] = links[kept][alive[index]];
    }
  }

  private void moveUpMostTied(int placed, int count, double[] ties) {
    double[] newest = links[alive[placed - 1]];
    int most = placed;
    for (int index = placed; index < count; index++) {
      ties[alive[index]] += newest[alive[index]];
      most = ties[alive[index]] > ties[alive[most]] ? index : most;
    }
    int chosen = alive[most];
    alive[most] = alive[placed];
    alive[placed] = chosen;
  }
}
