package dev.breadth.cleaner.tour;

/** An edge and its value in the linear program's solution: above 0, and at most 1. */
record FractionalEdge(int from, int to, double value) {
  static final double TOLERANCE = 1e-5;

  /** The distance of its value from 0 or 1. */
  double fractionality() {
    return Math.min(value, 1 - value);
  }

  boolean isWhole() {
    return value > 1 - TOLERANCE;
  }
}
