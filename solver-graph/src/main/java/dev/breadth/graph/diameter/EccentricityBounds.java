package dev.breadth.graph.diameter;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.graph.search.VertexDepths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the greatest distance among the pairs that have a route through one strong component, the
 * core. It bounds each vertex's eccentricity, and searches only from the {@link Candidates}: those
 * whose upper bound still exceeds the best distance found.
 *
 * <p>All bounds come from the triangle inequality. A search from a central vertex prunes all but
 * the vertices far from it, and more of those as the farthest are searched (iFUB: Crescenzi and
 * others, 2013). A search from a candidate of low eccentricity prunes those near it (Takes and
 * Kosters, 2011). The first few rounds also look for better centers.
 */
final class EccentricityBounds {
  private static final int MOST_CENTERS = 5;

  /** Searches go 64 at a time only once this many single ones have not been enough. */
  private static final int SINGLE_ROUNDS = 24;

  /** Searches from outlying vertices share little if they take more steps than this. */
  private static final int MOST_STEPS_TOGETHER = 48;

  /** Of this many rounds, one tries the kind of candidate that pruned fewer. */
  private static final int ROUNDS_PER_RETRY = 4;

  /** The distances to and from one vertex of the core. */
  record Center(VertexDepths inward, VertexDepths outward) {
    static Center at(int vertex, SingleSourceSearch searches) {
      VertexDepths outward = searches.from(vertex);
      return new Center(
          searches.isSymmetric() ? outward : searches.opposite().from(vertex), outward);
    }

    long span() {
      return (long) inward.greatestDepth() + outward.greatestDepth();
    }
  }

  private final SingleSourceSearch searches;
  private final int[] core;

  /** For each vertex of the core, a lower bound on its eccentricity. Centers have low ones. */
  private final int[] lowerBounds;

  private final List<Center> centers = new ArrayList<>();
  private final Candidates starts;
  private final Candidates ends;

  /** The pairs go from {@code starts}, which all reach the core, to all that the core reaches. */
  EccentricityBounds(SingleSourceSearch searches, int[] core, int[] starts, Center first) {
    this.searches = searches;
    this.core = core;
    this.lowerBounds = new int[core.length];
    this.starts = new Candidates(searches, starts);
    this.ends =
        searches.isSymmetric()
            ? this.starts
            : new Candidates(searches.opposite(), first.outward().vertices());
    centers.add(first);
  }

  void run() {
    for (int round = 0; round < MOST_CENTERS && hasCandidates(); round++) {
      if (round > 0) {
        centers.add(Center.at(mostCentral(), searches));
      }
      Center latest = centers.getLast();
      searchOutermost(starts, latest.inward(), ends);
      searchOutermost(ends, latest.outward(), starts);
    }
    if (hasCandidates()) {
      searchTheRest();
    }
  }

  private boolean hasCandidates() {
    return starts.count() > 0 && ends.count() > 0;
  }

  private void searchOutermost(Candidates side, VertexDepths center, Candidates others) {
    applyCenters();
    if (hasCandidates()) {
      VertexDepths depths = side.search(side.farthestIn(center), others);
      applyCenters();
      for (int index = 0; hasCandidates() && index < core.length; index++) {
        lowerBounds[index] = Math.max(lowerBounds[index], depths.depth(core[index]));
      }
    }
  }

  /** The vertex of least lower bound that has not been a center; on a tie, of highest degree. */
  private int mostCentral() {
    Adjacency out = searches.view.out();
    int best = 0;
    for (int index = 1; index < core.length; index++) {
      if (lowerBounds[index] < lowerBounds[best]
          || (lowerBounds[index] == lowerBounds[best]
              && out.degree(core[index]) > out.degree(core[best]))) {
        best = index;
      }
    }
    lowerBounds[best] = VertexDepths.UNREACHED;
    return core[best];
  }

  private void applyCenters() {
    for (Center center : centers) {
      starts.pruneThrough(center.inward(), ends.greatestDepthIn(center.outward()));
      if (ends != starts) {
        ends.pruneThrough(center.outward(), starts.greatestDepthIn(center.inward()));
      }
    }
  }

  /**
   * Searching the outermost candidate tightens the centers' bounds, while the innermost prunes its
   * neighbors. Each round takes the kind that last pruned more.
   */
  private void searchTheRest() {
    Center best = Collections.min(centers, Comparator.comparingLong(Center::span));
    starts.sortByDepthIn(best.inward());
    if (ends != starts) {
      ends.sortByDepthIn(best.outward());
    }
    long outerPruned = Long.MAX_VALUE;
    long innerPruned = Long.MAX_VALUE;
    for (int round = 1; hasCandidates(); round++) {
      boolean outer = (outerPruned >= innerPruned) != (round % ROUNDS_PER_RETRY == 0);
      long before = (long) starts.count() + ends.count();
      searchRound(outer, round);
      long pruned = before - starts.count() - ends.count();
      outerPruned = outer ? pruned : outerPruned;
      innerPruned = outer ? innerPruned : pruned;
    }
  }

  private void searchRound(boolean outer, int round) {
    Candidates side = starts.count() <= ends.count() ? starts : ends;
    if (round > SINGLE_ROUNDS && isQuickerTogether()) {
      side.searchTogether(side.pick(outer, Long.SIZE));
    } else {
      side.search(side.pick(outer, 1)[0], side == starts ? ends : starts);
    }
    applyCenters();
  }

  /** Whether 64 searches as one beat single searches of the core. */
  private boolean isQuickerTogether() {
    return searches.lowerBound() <= MOST_STEPS_TOGETHER
        && core.length >= searches.view.vertexBound() / 4;
  }
}
