package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.route.SearchTree;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The course of a search. A visit is a state's number in the order reached, and a layer is a run of
 * visits that are equally far from the start.
 *
 * <p>In a first-in-first-out search both depths and parents ascend, and the queue is always a range
 * of visits. In one that {@link #hasCosts}, visits are settled cheapest first, and each cost has a
 * layer. A "depth" is then the number of such a layer.
 */
public final class Trace {
  /** The parent of a start. */
  public static final int NO_PARENT = SearchTree.NO_PARENT;

  /** For an answer that no such search gave. */
  public static final Trace NONE = new Trace(new int[0], _ -> "", /* isCutShort= */ false);

  /** Empty for a map with costs, whose picture needs none. */
  private final int[] parents;

  private final int[] layerStarts;
  private final IntFunction<String> names;
  private final boolean isCutShort;
  private final Optional<IntFunction<BigDecimal>> layerCosts;

  Trace(int[] parents, IntFunction<String> names, boolean isCutShort) {
    this.parents = parents;
    this.names = names;
    this.isCutShort = isCutShort;
    this.layerCosts = Optional.empty();
    IntStream.Builder starts = IntStream.builder();
    for (int first = 0; first < parents.length; first = reachedAfter(first)) {
      starts.add(first);
    }
    this.layerStarts = starts.add(parents.length).build().toArray();
  }

  /** {@code layerStarts} ends with the number of visits. */
  Trace(
      int[] parents,
      int[] layerStarts,
      IntFunction<String> names,
      IntFunction<BigDecimal> layerCosts) {
    this.parents = parents;
    this.names = names;
    this.isCutShort = false;
    this.layerCosts = Optional.of(layerCosts);
    this.layerStarts = layerStarts;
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

  /** The trace of a {@link CostSearch#tree}, in which each state follows its parent. */
  static <S> Trace ofCheapest(List<Costed<Visit<S>>> tree, Rules<S> rules) {
    Memory.reserve(80L * tree.size(), "the picture");
    Map<S, Integer> visitOf = new HashMap<>();
    int[] parents = new int[tree.size()];
    IntList starts = new IntList();
    BigDecimal layerCost = BigDecimal.ONE.negate();
    for (int visit = 0; visit < parents.length; visit++) {
      Costed<Visit<S>> reached = tree.get(visit);
      visitOf.put(reached.value().state(), visit);
      parents[visit] = reached.value().previous().map(visitOf::get).orElse(NO_PARENT);
      if (reached.cost().compareTo(layerCost) > 0) {
        layerCost = reached.cost();
        starts.add(visit);
      }
    }
    starts.add(parents.length);
    return new Trace(
        parents,
        starts.toArray(),
        visit -> rules.name(tree.get(visit).value().state()),
        layer -> tree.get(starts.get(layer)).cost());
  }

  public int size() {
    return layerStarts[layerCount()];
  }

  public String name(int visit) {
    return names.apply(visit);
  }

  public int parent(int visit) {
    return parents.length == 0 ? NO_PARENT : parents[visit];
  }

  public int depth(int visit) {
    int found = Arrays.binarySearch(layerStarts, visit);
    return found >= 0 ? found : -found - 2;
  }

  public boolean hasCosts() {
    return layerCosts.isPresent();
  }

  /** What it costs to reach the layer at a depth. Without costs, that is the depth. */
  public BigDecimal cost(int depth) {
    return layerCosts.isPresent() ? layerCosts.get().apply(depth) : BigDecimal.valueOf(depth);
  }

  /** For each visit, the moves that lead to it along its parents. */
  public int[] moves() {
    int[] moves = new int[size()];
    for (int visit = 0; visit < moves.length; visit++) {
      moves[visit] = parent(visit) == NO_PARENT ? 0 : moves[parent(visit)] + 1;
    }
    return moves;
  }

  public int layerCount() {
    return layerStarts.length - 1;
  }

  /** The first visit at a depth; past the last layer, the number of visits. */
  public int layerStart(int depth) {
    return layerStarts[Math.min(depth, layerCount())];
  }

  /**
   * How many states have been reached once so many have left the queue. Not for a trace with costs.
   */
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
