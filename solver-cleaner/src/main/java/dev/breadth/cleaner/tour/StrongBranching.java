package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses how to split a branch. It tries the most fractional edges and sets of nodes for a few
 * pivots each, and takes the one that raises the bounds of both parts most (strong branching).
 *
 * <p>Most rooms are proved sooner without the trials, but a few then take minutes in place of
 * seconds.
 */
final class StrongBranching {
  private static final int EDGES_PROBED = 4;
  private static final int SETS_PROBED = 6;

  /** Added to each gain, so that one of 0 does not hide the other. */
  private static final double LEAST_GAIN = 0.03;

  private final Relaxation relaxation;
  private final Branch branch;
  private final int[] open;
  private final long longest;
  private double bestScore = -1;

  /** At least one edge must be {@code open}. */
  StrongBranching(Relaxation relaxation, Branch branch, int[] open, long longestWanted) {
    this.relaxation = relaxation;
    this.branch = branch;
    this.open = open;
    this.longest = branch.roundDown(longestWanted);
  }

  List<Branch> choose(Legs legs, List<FractionalEdge> support) {
    List<Branch> parts = branch.splitAt(open[0], open);
    for (int edge : fractionalEdges(legs, support)) {
      if (isBestSoFar(
          relaxation.costOfFixing(edge, /* isTaken= */ false, longest),
          relaxation.costOfFixing(edge, /* isTaken= */ true, longest))) {
        parts = branch.splitAt(edge, open);
      }
    }
    for (Cut set : relaxation.fractionalSets(support, SETS_PROBED)) {
      if (branch.constraints().stream().noneMatch(constraint -> constraint.subtour().equals(set))
          && isBestSoFar(
              relaxation.costOf(new EntryConstraint(set, /* isEnteredOnce= */ true), longest),
              relaxation.costOf(new EntryConstraint(set, /* isEnteredOnce= */ false), longest))) {
        parts = branch.splitAt(set, open);
      }
    }
    return parts;
  }

  private List<Integer> fractionalEdges(Legs legs, List<FractionalEdge> support) {
    List<FractionalEdge> fractional = new ArrayList<>(support);
    fractional.removeIf(FractionalEdge::isWhole);
    fractional.sort(
        Comparator.comparingDouble(
            used -> -used.fractionality() * (legs.between(used.from(), used.to()) + 1)));
    return fractional.stream()
        .map(used -> Edge.of(used.from(), used.to()))
        .filter(edge -> Arrays.binarySearch(open, edge) >= 0)
        .limit(EDGES_PROBED)
        .toList();
  }

  private boolean isBestSoFar(double gain, double otherGain) {
    double score = (gain + LEAST_GAIN) * (otherGain + LEAST_GAIN);
    boolean isBest = score > bestScore;
    bestScore = Math.max(bestScore, score);
    return isBest;
  }
}
