package dev.breadth.kernel.packed;

import dev.breadth.kernel.collection.IntList;

/** Layers laid end to end: layer {@code d} is {@code states[begin(d)..end(d))}. */
final class LayerLog {
  private final PackedList states;
  private final IntList ends = new IntList();

  LayerLog(int width) {
    this.states = new PackedList(width);
  }

  /** All states; those added since the last {@link #closeLayer} form the next layer. */
  PackedList states() {
    return states;
  }

  void closeLayer() {
    ends.add(states.size());
  }

  int layerCount() {
    return ends.size();
  }

  int begin(int layer) {
    return layer == 0 ? 0 : end(layer - 1);
  }

  int end(int layer) {
    return ends.get(layer);
  }
}
