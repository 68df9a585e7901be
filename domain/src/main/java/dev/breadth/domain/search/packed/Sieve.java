package dev.breadth.domain.search.packed;

/** Finds the next layer of a wave, by telling new states from those reached before. */
sealed interface Sieve permits HashSieve, DenseSieve {
  /** Fills the empty layer {@code next}, and pays the budget for its states. */
  void advance(Layer previous, Layer current, Layer next);
}
