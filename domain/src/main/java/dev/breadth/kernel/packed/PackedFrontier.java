package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search in one direction, a layer at a time. It keeps no order within a layer,
 * which frees it to use threads, and to change to a quicker {@link VisitedSet} as it grows.
 */
public final class PackedFrontier {
  /**
   * A search that forgets old layers never runs out of memory, so an endless one must be stopped.
   */
  private static final int DEEPEST = (1 << 30) - 1;

  private static final int FIRST_REVIEW = 256;

  private final PackedRules rules;
  private final Budget budget;
  private final boolean isForward;
  private final Expander expander;
  private VisitedSet visited;
  private Layer previous = new Layer();
  private Layer current = new Layer();
  private Layer next = new Layer();
  private @Nullable LayerLog log;
  private int depth;
  private long reached;
  private long nextReview = FIRST_REVIEW;

  private PackedFrontier(PackedRules rules, Budget budget, boolean isForward, List<Long> seeds) {
    this.rules = rules;
    this.budget = budget;
    this.isForward = isForward;
    this.expander = expander(isForward);
    LongSet seen = new LongSet();
    for (long seed : seeds) {
      if (seen.add(seed)) {
        current.whole().add(seed);
      }
    }
    this.visited = new HashedVisitedSet(seen, expander, rules.isReversible(), budget.threads());
    this.reached = seen.size();
    expander.found(reached);
  }

  static PackedFrontier fromStarts(PackedRules rules, Budget budget) {
    return new PackedFrontier(rules, budget, /* isForward= */ true, rules.starts());
  }

  static PackedFrontier fromGoals(PackedRules rules, List<Long> goals, Budget budget) {
    return new PackedFrontier(rules, budget, /* isForward= */ false, goals);
  }

  /** How many states lie at each depth from the starts. */
  public static List<Long> widths(PackedRules rules, Budget budget) {
    PackedFrontier frontier = fromStarts(rules, budget);
    LongList widths = new LongList();
    if (frontier.reached > 0) {
      do {
        widths.add(frontier.current.size());
      } while (frontier.depth < budget.maxDepth() && frontier.advance());
    }
    frontier.settle();
    return Views.of(widths.size(), widths::get);
  }

  /** Records the layers from now on. Call it before the first advance. */
  LayerLog keepLog() {
    log = new LayerLog();
    extend(log);
    return log;
  }

  int depth() {
    return depth;
  }

  long reached() {
    return reached;
  }

  /** The states at {@link #depth}. */
  Layer front() {
    return current;
  }

  /** Goes one move deeper; false if there is no state there. */
  boolean advance() {
    if (reached >= nextReview) {
      review();
    }
    next.clear();
    visited.advance(previous, current, next);
    long width = next.size();
    if (width == 0) {
      return false;
    }
    if (depth == DEEPEST) {
      throw new LimitException(new Shortage.Capacity(), "gave up after " + DEEPEST + " layers");
    }
    rotate();
    depth++;
    reached += width;
    if (log != null) {
      extend(log);
    }
    return true;
  }

  /** Pays the budget what is still owed. */
  void settle() {
    expander.settle();
  }

  private void rotate() {
    Layer spare = previous;
    previous = current;
    current = next;
    next = spare;
  }

  private void extend(LayerLog layers) {
    Memory.reserve(current.size() * Long.BYTES, "the record of the layers");
    current.copyTo(layers.states());
    layers.closeLayer();
  }

  /** Runs each time the number of states has doubled, so its cost does not count. */
  private void review() {
    nextReview = 2 * reached;
    if (Promises.canGoBack(rules)) {
      Promises.requireUndone(rules, current.any(), expander(isForward), expander(!isForward));
    }
    OptionalLong bound = rules.stateBound();
    if (visited instanceof HashedVisitedSet hashed
        && bound.isPresent()
        && BitmapVisitedSet.isEarned(bound.getAsLong(), reached)) {
      visited = dense(bound.getAsLong(), hashed);
    }
  }

  private BitmapVisitedSet dense(long bound, HashedVisitedSet hashed) {
    BitmapVisitedSet dense = new BitmapVisitedSet(bound, expander, budget.threads());
    hashed.forEachSeen(dense::mark);
    for (Layer layer : List.of(previous, current)) {
      layer.join();
      for (int index = 0; index < layer.whole().size(); index++) {
        dense.mark(layer.whole().get(index));
      }
    }
    next = new Layer();
    return dense;
  }

  private Expander expander(boolean forward) {
    return forward ? Expander.forward(rules, budget) : Expander.backward(rules, budget);
  }
}
