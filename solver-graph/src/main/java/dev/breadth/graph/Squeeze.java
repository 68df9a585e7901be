package dev.breadth.graph;

import dev.breadth.domain.graph.Adjacency;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the longest distance among pairs that can all be joined through one core, by ruling out
 * {@link Suspects} until one side has none.
 *
 * <p>No pair is farther apart than its detour through a third vertex. So a central vertex clears
 * all but the rim, and more of that each time the outermost suspects are gone (iFUB: Crescenzi and
 * others, 2013); and a suspect that falls short of the record clears those near it (Takes and
 * Kosters, 2011). A few rounds look for better centers; after that, only suspects are searched.
 */
final class Squeeze {
  private static final int MOST_CENTERS = 5;

  /** Searches go 64 at a time only once this many single ones have not been enough. */
  private static final int SINGLE_ROUNDS = 24;

  /** Of this many rounds, one tries the kind of suspect that did worse. */
  private static final int ROUNDS_PER_RETRY = 4;

  /** The distances to and from one vertex of the core. */
  record Center(Reach inward, Reach outward) {
    static Center at(int vertex, Survey survey) {
      Reach outward = survey.from(vertex);
      return new Center(survey.isSymmetric() ? outward : survey.opposite().from(vertex), outward);
    }

    long span() {
      return (long) inward.greatestDepth() + outward.greatestDepth();
    }
  }

  private final Survey survey;
  private final int[] core;

  /** For each vertex of the core, its distance from the farthest suspect that was searched. */
  private final int[] remoteness;

  private final List<Center> centers = new ArrayList<>();
  private final Suspects starts;
  private final Suspects ends;

  /** The pairs go from {@code starts}, which all reach the core, to all that the core reaches. */
  Squeeze(Survey survey, int[] core, int[] starts, Center first) {
    this.survey = survey;
    this.core = core;
    this.remoteness = new int[core.length];
    this.starts = new Suspects(survey, starts);
    this.ends =
        survey.isSymmetric()
            ? this.starts
            : new Suspects(survey.opposite(), first.outward().ascending());
    centers.add(first);
  }

  void run() {
    for (int round = 0; round < MOST_CENTERS && isOpen(); round++) {
      if (round > 0) {
        centers.add(Center.at(mostCentral(), survey));
      }
      Center latest = centers.get(centers.size() - 1);
      searchOutermost(starts, latest.inward(), ends);
      searchOutermost(ends, latest.outward(), starts);
    }
    if (isOpen()) {
      searchTheRest();
    }
  }

  private boolean isOpen() {
    return starts.count() > 0 && ends.count() > 0;
  }

  private void searchOutermost(Suspects side, Reach center, Suspects others) {
    applyCenters();
    if (isOpen()) {
      Reach reach = side.search(side.farthestIn(center), others);
      applyCenters();
      for (int index = 0; isOpen() && index < core.length; index++) {
        remoteness[index] = Math.max(remoteness[index], reach.depth(core[index]));
      }
    }
  }

  /** The least remote vertex that has not been a center; on a tie, the best connected. */
  private int mostCentral() {
    Adjacency out = survey.network().out();
    int best = 0;
    for (int index = 1; index < core.length; index++) {
      if (remoteness[index] < remoteness[best]
          || (remoteness[index] == remoteness[best]
              && out.degree(core[index]) > out.degree(core[best]))) {
        best = index;
      }
    }
    remoteness[best] = Reach.NEVER;
    return core[best];
  }

  private void applyCenters() {
    for (Center center : centers) {
      starts.clearThrough(center.inward(), ends.greatestDepthIn(center.outward()));
      if (ends != starts) {
        ends.clearThrough(center.outward(), starts.greatestDepthIn(center.inward()));
      }
    }
  }

  /** Outer suspects help the centers, and inner ones clear their neighbors: use what works. */
  private void searchTheRest() {
    Center best = Collections.min(centers, Comparator.comparingLong(Center::span));
    starts.sortByDepthIn(best.inward());
    if (ends != starts) {
      ends.sortByDepthIn(best.outward());
    }
    long outerYield = Long.MAX_VALUE;
    long innerYield = Long.MAX_VALUE;
    for (int round = 1; isOpen(); round++) {
      boolean outer = (outerYield >= innerYield) != (round % ROUNDS_PER_RETRY == 0);
      long before = (long) starts.count() + ends.count();
      searchRound(outer, round);
      long cleared = before - starts.count() - ends.count();
      outerYield = outer ? cleared : outerYield;
      innerYield = outer ? innerYield : cleared;
    }
  }

  private void searchRound(boolean outer, int round) {
    Suspects side = starts.count() <= ends.count() ? starts : ends;
    if (round > SINGLE_ROUNDS && Eccentricities.paysOff(survey, core.length)) {
      side.searchTogether(side.pick(outer, Long.SIZE));
    } else {
      side.search(side.pick(outer, 1)[0], side == starts ? ends : starts);
    }
    applyCenters();
  }
}
