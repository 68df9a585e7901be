package dev.breadth.cleaner.tour;

/** How much of an edge a fractional tour takes: above 0, and at most 1. */
record Share(int from, int to, double amount) {
  static final double TOLERANCE = 1e-5;

  /** How far it is from being taken or left outright. */
  double doubt() {
    return Math.min(amount, 1 - amount);
  }

  boolean isWhole() {
    return amount > 1 - TOLERANCE;
  }
}
