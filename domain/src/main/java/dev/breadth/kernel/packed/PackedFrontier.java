package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.general.DepthReport;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.LongStream;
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

  /** No narrower layer is shared between threads. */
  private static final int WIDTH_WORTH_FLUSHING = 1 << 12;

  private final PackedSpace<?> space;
  private final Budget budget;
  private final boolean isForward;
  private final Expander expander;
  private VisitedSet visited;
  private Layer previous;
  private Layer current;
  private Layer next;
  private @Nullable LayerLog log;
  private int depth;
  private long reached;
  private long nextReview = FIRST_REVIEW;

  private <S> PackedFrontier(
      PackedSpace<S> space, Budget budget, boolean isForward, List<S> seeds) {
    this.space = space;
    this.budget = budget;
    this.isForward = isForward;
    this.expander = isForward ? Expander.forward(space, budget) : Expander.backward(space, budget);
    this.previous = new Layer(space.width);
    this.current = new Layer(space.width);
    this.next = new Layer(space.width);
    PackedSet seen = new PackedSet(space.width);
    for (S seed : seeds) {
      long[] words = space.pack(seed);
      if (seen.add(words, 0)) {
        current.whole().add(words, 0);
      }
    }
    this.visited = new HashedVisitedSet(seen, expander, space.isReversible, budget.threads());
    this.reached = seen.size();
    expander.counter.add(reached);
  }

  static <S> PackedFrontier fromStarts(PackedSpace<S> space, Budget budget) {
    return new PackedFrontier(space, budget, /* isForward= */ true, space.rules.starts());
  }

  static <S> PackedFrontier fromGoals(PackedSpace<S> space, List<S> goals, Budget budget) {
    return new PackedFrontier(space, budget, /* isForward= */ false, goals);
  }

  /** How many states lie at each depth from the starts. */
  public static List<Long> widths(PackedSpace<?> space, Budget budget) {
    LongStream.Builder widths = LongStream.builder();
    forEachLayer(space, budget, (layer, _) -> widths.add(layer.size()));
    long[] all = widths.build().toArray();
    return Views.of(all.length, depth -> all[depth]);
  }

  /** Gives every state that the starts reach to the visitor of its depth, from one thread. */
  public static void visitAll(
      PackedRules rules, Budget budget, IntFunction<LongConsumer> visitors) {
    forEachLayer(
        PackedSpace.of(rules).orElseThrow(),
        budget,
        (layer, depth) -> {
          LongConsumer visitor = visitors.apply(depth);
          layer.forEach((words, at) -> visitor.accept(words[at]));
        });
  }

  private static void forEachLayer(
      PackedSpace<?> space, Budget budget, ObjIntConsumer<Layer> layers) {
    PackedFrontier frontier = fromStarts(space, budget);
    DepthReport.ofMoves(
        frontier::depth,
        () -> {
          if (frontier.reached > 0) {
            do {
              layers.accept(frontier.current, frontier.depth);
            } while (frontier.depth < budget.maxDepth() && frontier.advance());
          }
          frontier.flushCount();
          return frontier;
        });
  }

  /** Records the layers from now on. Call it before the first advance. */
  LayerLog keepLog() {
    log = new LayerLog(space.width);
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
    if (current.size() >= WIDTH_WORTH_FLUSHING) {
      flushCount(); // So that states run out in the same layer on any number of threads.
    }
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

  /** Reports to the budget the states counted since the last report. */
  void flushCount() {
    expander.counter.flush();
  }

  private void rotate() {
    Layer spare = previous;
    previous = current;
    current = next;
    next = spare;
  }

  private void extend(LayerLog layers) {
    Memory.reserve(current.size() * space.width * Long.BYTES, "the record of the layers");
    current.copyTo(layers.states());
    layers.closeLayer();
  }

  /** Runs each time the number of states has doubled, so its cost does not count. */
  private void review() {
    nextReview = 2 * reached;
    if (space.canGoBack()) {
      requireUndone(space);
    }
    OptionalLong bound = space.stateBound();
    if (visited instanceof HashedVisitedSet hashed
        && bound.isPresent()
        && BitmapVisitedSet.isWorthwhile(bound.getAsLong(), reached)) {
      visited = dense(bound.getAsLong(), hashed);
    }
  }

  private BitmapVisitedSet dense(long bound, HashedVisitedSet hashed) {
    BitmapVisitedSet dense = new BitmapVisitedSet(bound, expander, budget.threads());
    PackedSet.Visitor mark = (words, at) -> dense.mark(words[at]);
    hashed.forEachSeen(mark);
    for (Layer layer : List.of(previous, current)) {
      layer.join();
      layer.forEach(mark);
    }
    next = new Layer(space.width);
    return dense;
  }

  private <S> void requireUndone(PackedSpace<S> typed) {
    ReverseMoveCheck.requireUndone(typed, current.any(typed), isForward);
  }
}
