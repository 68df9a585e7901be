package dev.breadth.cleaner.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses how to split an {@link ArcBranch}: on the most fractional sum of the coarsest kind that
 * has one.
 */
final class ArcBranching {
  private static final double LEAST_FRACTIONALITY = 1e-3;

  private final ArcProgram program;
  private final PlaceList places;

  /** For each cluster of nearby places, a sum that falls by 1 each time that a walk enters it. */
  private final List<ArcSum> clusters = new ArrayList<>();

  ArcBranching(ArcProgram program, ArcWeights weights) {
    this.program = program;
    this.places = weights.legs().places();
    findClusters(weights);
  }

  /**
   * Single-linkage clustering finds such sets as the places along an aisle. Whether a walk goes
   * there at all divides the walks far better than one place does, whose neighbors can stand in for
   * it.
   */
  private void findClusters(ArcWeights weights) {
    int nodes = weights.nodes();
    BitSet[] clusterOf = new BitSet[nodes];
    Arrays.setAll(clusterOf, node -> ArcSum.nodes(node, node + 1));
    IntStream.range(nodes, nodes * nodes)
        .filter(arc ->
            arc % nodes != Legs.START
                && weights.between(arc / nodes, arc % nodes) != ArcWeights.ABSENT)
        .boxed()
        .sorted(Comparator.comparingLong(arc -> weights.between(arc / nodes, arc % nodes)))
        .forEachOrdered(arc -> {
          if (!clusterOf[arc / nodes].get(arc % nodes)) {
            BitSet both = (BitSet) clusterOf[arc / nodes].clone();
            both.or(clusterOf[arc % nodes]);
            both.stream().forEach(node -> clusterOf[node] = both);
            clusters.add(new ArcSum(both, both, both, both.cardinality()));
          }
        });
  }

  /** The halves of the best sum's range; none if the solution is whole. */
  List<ArcSum.Range> choose(ArcBranch branch) {
    List<FractionalEdge> support = program.support();
    for (Collection<ArcSum> kind : candidates(support)) {
      List<ArcSum.Range> best = List.of();
      double leastOffset = 0.5 - LEAST_FRACTIONALITY;
      for (ArcSum sum : kind) {
        double value = sum.valueIn(support);
        double offset = Math.abs(value % 1 - 0.5);
        List<ArcSum.Range> halves = branch.halves(sum, (int) value);
        if (offset < leastOffset && !halves.isEmpty()) {
          leastOffset = offset;
          best = halves;
        }
      }
      if (!best.isEmpty()) {
        return best;
      }
    }
    return List.of();
  }

  /**
   * How often a cluster is entered, whether a place is used, whether two stops follow one another,
   * whether an arc is taken, and how often a cut is crossed.
   */
  private List<Collection<ArcSum>> candidates(List<FractionalEdge> support) {
    Set<ArcSum> loops = new LinkedHashSet<>();
    Set<ArcSum> neighbors = new LinkedHashSet<>();
    Set<ArcSum> arcs = new LinkedHashSet<>();
    for (FractionalEdge used : support) {
      if (!used.isWhole()) {
        (used.from() == used.to() ? loops : arcs).add(ArcSum.of(used.from(), used.to()));
        if (used.from() != used.to()) {
          BitSet both = places.placesOf(places.stopOf(used.from()));
          both.or(places.placesOf(places.stopOf(used.to())));
          neighbors.add(new ArcSum(both, both, new BitSet(), 1));
        }
      }
    }
    return List.of(
        clusters,
        loops,
        neighbors,
        arcs,
        program.sums().stream().filter(sum -> sum.most() > 1).toList());
  }
}
