package dev.breadth.kernel.packed;

/** Finds the next layer of a search, by telling new states from those reached before. */
sealed interface VisitedSet permits HashedVisitedSet, BitmapVisitedSet {
  /** Fills the empty layer {@code next}, and counts its states. */
  void advance(Layer previous, Layer current, Layer next);
}
