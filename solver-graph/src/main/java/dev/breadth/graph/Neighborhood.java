package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.route.Visit;
import dev.breadth.kernel.route.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Everything within {@code maxDepth} moves of the starts, which are distinct and not avoided.
 *
 * <p>The order and the tree need a first-in-first-out {@link Wave}. Sizes and depths do not, so
 * they go to the parallel {@link LayerSearch}. As that sets up arrays of the graph's size, a wave
 * first tries whether the search is a small one.
 */
final class Neighborhood {
  private static final int LEAST_TRIAL_ARCS = 512;
  private static final int VERTICES_PER_TRIAL_ARC = 256;

  private final Network network;
  private final int[] starts;
  private final long maxDepth;
  private final Budget budget;

  Neighborhood(Network network, int[] starts, long maxDepth, Budget budget) {
    this.network = network;
    this.starts = starts;
    this.maxDepth = maxDepth;
    this.budget = budget;
  }

  /** Everything that one vertex reaches, at any depth. */
  static Neighborhood from(Network network, int start, Budget budget) {
    return new Neighborhood(network, new int[] {start}, Limits.UNLIMITED, budget);
  }

  int[] order() {
    budget.spend(starts.length);
    return Wave.from(
        network,
        starts,
        wave -> {
          while (canGoOn(wave)) {
            wave.expand(budget);
          }
          return wave.order();
        });
  }

  List<Visit<Integer>> tree() {
    budget.spend(starts.length);
    return Wave.from(network, starts, this::growTree);
  }

  private List<Visit<Integer>> growTree(Wave wave) {
    SearchTree tree = new SearchTree();
    IntPredicate noteFirstChild =
        position -> {
          tree.noteExpansion(wave.size());
          return true;
        };
    while (canGoOn(wave)) {
      wave.expandWhile(noteFirstChild, budget);
    }
    return tree.visits(Ints.asList(wave.order()));
  }

  int[] layerSizes() {
    return ifSmall(Wave::layerSizes).orElseGet(() -> large().withoutDepths().layerSizes());
  }

  Reach reach() {
    return this.<Reach>ifSmall(wave -> new Reach.Sparse(wave.order(), wave.layerSizes()))
        .orElseGet(() -> large().withDepths().reach());
  }

  private LayerSearch large() {
    return new LayerSearch(network, starts, maxDepth, budget);
  }

  private <T> Optional<T> ifSmall(Function<Wave, T> result) {
    return Wave.from(
        network,
        starts,
        wave -> endsSoon(wave) ? Optional.of(result.apply(wave)) : Optional.empty());
  }

  private boolean endsSoon(Wave wave) {
    long arcsLeft =
        (long) LEAST_TRIAL_ARCS + network.graph().vertexCount() / VERTICES_PER_TRIAL_ARC;
    Budget trial = Budget.unlimited(); // A failed trial's states must not be counted twice.
    while (canGoOn(wave)) {
      if (wave.outweighs(arcsLeft)) {
        return false;
      }
      arcsLeft -= wave.weight();
      wave.expand(trial);
    }
    budget.spend(wave.size());
    return true;
  }

  private boolean canGoOn(Wave wave) {
    return !wave.hasEnded() && wave.depth() < maxDepth;
  }
}
