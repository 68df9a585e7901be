package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.route.SearchTree;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The course of a first-in-first-out search. A visit is a state's number in the order reached, so
 * both depths and parents ascend, and the queue is always a range of visits.
 */
public final class Trace {
  /** The parent of a start. */
  public static final int NO_PARENT = SearchTree.NO_PARENT;

  /** For an answer that no such search gave. */
  public static final Trace NONE = new Trace(new int[0], visit -> "", /* isCutShort= */ false);

  private final int[] parents;
  private final int[] layerStarts;
  private final IntFunction<String> names;
  private final boolean isCutShort;

  Trace(int[] parents, IntFunction<String> names, boolean isCutShort) {
    this.parents = parents;
    this.names = names;
    this.isCutShort = isCutShort;
    IntStream.Builder starts = IntStream.builder();
    for (int first = 0; first < parents.length; first = reachedAfter(first)) {
      starts.add(first);
    }
    this.layerStarts = starts.add(parents.length).build().toArray();
  }

  static <S> Trace of(List<Visit<S>> visits, Rules<S> rules, boolean isCutShort) {
    Memory.reserve((long) Integer.BYTES * visits.size(), "the picture");
    int[] parents = new int[visits.size()];
    int parent = 0;
    for (int visit = 0; visit < parents.length; visit++) {
      Optional<S> previous = visits.get(visit).previous();
      while (previous.isPresent() && !visits.get(parent).state().equals(previous.get())) {
        parent++;
      }
      parents[visit] = previous.isPresent() ? parent : NO_PARENT;
    }
    return new Trace(parents, visit -> rules.name(visits.get(visit).state()), isCutShort);
  }

  public int size() {
    return parents.length;
  }

  public String name(int visit) {
    return names.apply(visit);
  }

  public int parent(int visit) {
    return parents[visit];
  }

  public int depth(int visit) {
    int found = Arrays.binarySearch(layerStarts, visit);
    return found >= 0 ? found : -found - 2;
  }

  public int layerCount() {
    return layerStarts.length - 1;
  }

  /** The first visit at a depth; past the last layer, the number of visits. */
  public int layerStart(int depth) {
    return layerStarts[Math.min(depth, layerCount())];
  }

  /** How many states have been reached once so many have left the queue. */
  public int reachedAfter(int expanded) {
    int low = 0;
    int high = parents.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (parents[middle] < expanded) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Whether the search went on beyond these visits. */
  public boolean isCutShort() {
    return isCutShort;
  }
}
