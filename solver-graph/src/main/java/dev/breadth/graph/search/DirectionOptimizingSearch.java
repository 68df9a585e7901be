package dev.breadth.graph.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.NarrowInts;

/**
 * Direction-optimizing breadth-first search on all cores (Beamer, Asanović and Patterson, SC 2012).
 * It finds depths, but no order within a layer.
 *
 * <p>While the frontier is small, its vertices look for unseen neighbors: {@link TopDownSteps}.
 * Once it holds a fair share of the arcs, each unseen vertex looks for one neighbor in the frontier
 * instead, and most arcs are never read: {@link BottomUpSteps}.
 *
 * <p>{@code seen} has a bit for each vertex that is reached or avoided, and for the numbers past
 * the last vertex. {@code labels} holds each reached vertex's depth plus one, and is empty if
 * depths are not wanted. Threads write disjoint parts of these two, so they need no atomic
 * operation. All else changes only at a barrier.
 */
public final class DirectionOptimizingSearch {
  /** Go bottom-up once the frontier has more than one in this many of the unexplored arcs. */
  private static final int ALPHA = 12;

  /** A bottom-up step passes all vertices, so it also needs a frontier arc for every so many. */
  private static final int VERTICES_PER_ARC = 16;

  /** Go top-down again once fewer than one in this many of the vertices tried are found. */
  private static final int BETA = 16;

  final GraphView view;
  final Budget budget;
  public final long[] seen;
  final NarrowInts labels;

  /** About how many arcs have not been followed: what a bottom-up step might have to read. */
  long unexploredArcs;

  private final IntList layerSizes = new IntList();
  private final long maxDepth;
  private boolean isExhausted;

  public DirectionOptimizingSearch(
      GraphView view, long maxDepth, boolean keepsDepths, Budget budget) {
    this.view = view;
    this.budget = budget;
    int labeled = keepsDepths ? view.vertexBound() : 0;
    // A byte a vertex keeps the depths in the cache. It seldom suffices on a road map.
    this.labels =
        view.isSparse()
            ? NarrowInts.wideZeros(labeled, VertexDepths.PURPOSE)
            : NarrowInts.zeros(labeled, VertexDepths.PURPOSE);
    this.maxDepth = maxDepth;
    this.unexploredArcs = view.out().offsets()[view.vertexBound()];
    this.seen = view.avoidedBits();
    seen[seen.length - 1] |= -1L << view.vertexBound();
  }

  /** Runs the search, once. The starts are distinct and not avoided. */
  public DirectionOptimizingSearch from(int[] starts) {
    Bits.setAll(seen, starts);
    label(starts, starts.length);
    addLayer(starts.length);
    return view.scratch.workers.use(workers -> {
      TopDownSteps topDown = new TopDownSteps(this, workers);
      BottomUpSteps bottomUp = new BottomUpSteps(this);
      for (int[] frontier = starts; !isComplete(); ) {
        topDown.run(frontier);
        frontier = isComplete() ? frontier : bottomUp.run();
      }
      return this;
    });
  }

  boolean shouldTurnBottomUp(long frontierArcs) {
    return frontierArcs * ALPHA > unexploredArcs
        && frontierArcs * VERTICES_PER_ARC > view.vertexBound();
  }

  boolean shouldStayBottomUp(long found, long missed) {
    return found * BETA > missed + seen.length;
  }

  /** The label of the layer that is being found. */
  int nextLabel() {
    return layerSizes.size() + 1;
  }

  /** Notes the depth of the first {@code count} vertices, which are in the layer being found. */
  void label(int[] vertices, int count) {
    if (labels.length() > 0) {
      int label = nextLabel();
      for (int index = 0; index < count; index++) {
        labels.set(vertices[index], label);
      }
    }
  }

  void addLayer(int size) {
    budget.spend(size);
    isExhausted = size == 0;
    if (!isExhausted) {
      layerSizes.add(size);
      labels.makeRoomFor(nextLabel());
    }
  }

  boolean isComplete() {
    return isExhausted || layerSizes.size() > maxDepth;
  }

  int[] layerSizes() {
    return layerSizes.toArray();
  }
}
