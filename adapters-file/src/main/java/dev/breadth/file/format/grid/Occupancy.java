package dev.breadth.file.format.grid;

/**
 * How Nav2's map server reads a pixel. It works in single precision with inclusive thresholds, and
 * so does this. A cell that it would call partly occupied counts as unknown, which makes its modes
 * {@code trinary} and {@code scale} one.
 */
record Occupancy(boolean isRaw, boolean isNegated, float freeThreshold, float occupiedThreshold) {
  private static final int FREE = 0;
  private static final int OCCUPIED = 1;
  private static final int UNKNOWN = 2;
  private static final int RAW_OCCUPIED = 100;

  /** 0 for free, 1 for occupied, 2 for unknown. */
  int symbolOf(int gray, int alpha) {
    if (isRaw) {
      return gray == 0 ? FREE : gray == RAW_OCCUPIED ? OCCUPIED : UNKNOWN;
    }
    if (alpha < Pixels.FULL) {
      return UNKNOWN;
    }
    float shade = gray / (float) Pixels.FULL;
    float occupancy = isNegated ? shade : 1 - shade;
    return occupancy <= freeThreshold ? FREE : occupancy >= occupiedThreshold ? OCCUPIED : UNKNOWN;
  }
}
