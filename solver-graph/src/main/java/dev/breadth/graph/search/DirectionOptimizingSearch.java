package dev.breadth.graph.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.NarrowInts;

/**
 * Direction-optimizing breadth-first search on all cores (Beamer, Asanović and Patterson, SC 2012).
 * It finds depths, but no order within a layer.
 *
 * <p>While the frontier is small, it is a list, and its vertices look for unseen neighbors: {@link
 * SparseSteps}. A large one is a bitmap: {@link DenseSteps}. Once the frontier holds a fair share
 * of the arcs, each unseen vertex looks for one neighbor there instead, and most arcs are never
 * read.
 *
 * <p>{@code seen} has a bit for each vertex that is reached or avoided, and for the numbers past
 * the last vertex. {@code labels} holds each reached vertex's depth plus one, and is empty if
 * depths are not wanted. Threads write disjoint parts of these two, so they need no atomic
 * operation. All else changes only at a barrier.
 */
public final class DirectionOptimizingSearch {
  /**
   * A layer is dense if it has more than one arc for this many vertices of the graph. With fewer, a
   * pass over all vertices would not pay.
   */
  private static final int VERTICES_PER_ARC = 16;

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
      SparseSteps sparse = new SparseSteps(this, workers);
      DenseSteps dense = new DenseSteps(this);
      for (int[] frontier = starts; !isComplete(); ) {
        frontier = sparse.run(frontier);
        frontier = isComplete() ? frontier : dense.run(frontier);
      }
      return this;
    });
  }

  boolean isDense(long frontierArcs) {
    return frontierArcs * VERTICES_PER_ARC > view.vertexBound();
  }

  int lastLayerSize() {
    return layerSizes.get(layerSizes.size() - 1);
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
