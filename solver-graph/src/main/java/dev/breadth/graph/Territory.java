package dev.breadth.graph;

import dev.breadth.domain.budget.Budget;
import dev.breadth.kernel.collection.IntList;

/**
 * What a {@link LayerSearch} has covered so far.
 *
 * <p>{@code seen} has a bit for each vertex that is reached or avoided. {@code labels} holds each
 * reached vertex's depth plus one, and is empty if depths are not wanted. Threads write disjoint
 * parts of these two; all else changes only while they wait at a barrier.
 */
final class Territory {
  final long[] seen;
  final int[] labels;

  /** About how many arcs have not been followed: what a bottom-up step might have to read. */
  long unexploredArcs;

  private final IntList layerSizes = new IntList();
  private final long maxDepth;
  private final Budget budget;
  private boolean isExhausted;

  Territory(Network network, int[] starts, int[] labels, long maxDepth, Budget budget) {
    this.seen = network.avoidedBits();
    this.labels = labels;
    this.maxDepth = maxDepth;
    this.budget = budget;
    this.unexploredArcs = network.out().offsets()[network.graph().vertexCount()];
    Bits.setAll(seen, starts);
    label(starts, starts.length);
    addLayer(starts.length);
  }

  /** The label of the layer that is being found. */
  int nextLabel() {
    return layerSizes.size() + 1;
  }

  /** Notes the depth of the first {@code count} vertices, which are in the layer being found. */
  void label(int[] vertices, int count) {
    if (labels.length > 0) {
      int label = nextLabel();
      for (int index = 0; index < count; index++) {
        labels[vertices[index]] = label;
      }
    }
  }

  void addLayer(int size) {
    budget.spend(size);
    if (size == 0) {
      isExhausted = true;
    } else {
      layerSizes.add(size);
    }
  }

  void checkBudget() {
    budget.check();
  }

  boolean isComplete() {
    return isExhausted || layerSizes.size() > maxDepth;
  }

  int[] layerSizes() {
    return layerSizes.toArray();
  }

  Reach reach() {
    return new Reach.Dense(labels, layerSizes());
  }
}
