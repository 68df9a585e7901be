package dev.breadth.kernel.packed;

/** Layers laid end to end: layer {@code d} is {@code states[begin(d)..end(d))}. */
final class LayerLog {
  private final LongList states = new LongList();
  private final LongList ends = new LongList();

  /** All states; those added since the last {@link #closeLayer} form the next layer. */
  LongList states() {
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
    return (int) ends.get(layer);
  }
}
