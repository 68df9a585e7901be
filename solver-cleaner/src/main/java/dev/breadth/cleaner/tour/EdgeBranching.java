package dev.breadth.cleaner.tour;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses how to split a {@link Branch}: on how often a set of nodes is entered, or else on the
 * most fractional of the long edges. Trying several splits for a few pivots each, known as strong
 * branching, costs more time on these maps than it saves.
 */
final class EdgeBranching {
  private EdgeBranching() {}

  /** At least one edge must be {@code open}. */
  static List<Branch> split(
      Legs legs, Relaxation relaxation, List<FractionalEdge> support, Branch branch, int[] open) {
    for (Cut set : relaxation.fractionalSets(support)) {
      if (branch.constraints().stream().noneMatch(constraint -> constraint.subtour().equals(set))) {
        return branch.splitAt(set, open);
      }
    }
    int edge =
        support.stream()
            .filter(used -> !used.isWhole())
            .filter(used -> Arrays.binarySearch(open, Edge.of(used.from(), used.to())) >= 0)
            .max(
                Comparator.comparingDouble(
                    used -> used.fractionality() * (legs.between(used.from(), used.to()) + 1)))
            .map(used -> Edge.of(used.from(), used.to()))
            .orElse(open[0]);
    return branch.splitAt(edge, open);
  }
}
