package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Splits a branch by strong branching: it tries the most doubtful edges and sets of nodes for a few
 * pivots each, and takes the one that raises the bounds of both parts most.
 */
final class Fork {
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
  Fork(Relaxation relaxation, Branch branch, int[] open, long longestWanted) {
    this.relaxation = relaxation;
    this.branch = branch;
    this.open = open;
    this.longest = branch.roundDown(longestWanted);
  }

  List<Branch> choose(Legs legs, List<Share> shares) {
    List<Branch> parts = branch.splitAt(open[0], open);
    for (int edge : doubtfulEdges(legs, shares)) {
      if (isBestSoFar(
          relaxation.costOfFixing(edge, /* isTaken= */ false, longest),
          relaxation.costOfFixing(edge, /* isTaken= */ true, longest))) {
        parts = branch.splitAt(edge, open);
      }
    }
    for (Cut set : relaxation.doubtfulSets(shares, SETS_PROBED)) {
      if (branch.borders().stream().noneMatch(border -> border.subtour().equals(set))
          && isBestSoFar(
              relaxation.costOf(new Border(set, /* isEnteredOnce= */ true), longest),
              relaxation.costOf(new Border(set, /* isEnteredOnce= */ false), longest))) {
        parts = branch.splitAt(set, open);
      }
    }
    return parts;
  }

  private List<Integer> doubtfulEdges(Legs legs, List<Share> shares) {
    List<Share> doubtful = new ArrayList<>(shares);
    doubtful.removeIf(Share::isWhole);
    doubtful.sort(
        Comparator.comparingDouble(
            share -> -share.doubt() * (legs.between(share.from(), share.to()) + 1)));
    return doubtful.stream()
        .map(share -> Edge.of(share.from(), share.to()))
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
