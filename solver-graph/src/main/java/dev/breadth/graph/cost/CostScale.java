package dev.breadth.graph.cost;

import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.NarrowLongs;
import java.util.Arrays;

/**
 * The step sizes of a {@link DeltaStepping}, chosen from a sample of the graph's costs.
 *
 * @param widthBits a bucket spans two to this power of costs
 * @param stride how far the horizon moves at a time, or {@link #NO_HORIZON}
 */
record CostScale(int widthBits, long stride) {
  static final long NO_HORIZON = Long.MAX_VALUE;

  private static final int SAMPLED_ARCS = 255;

  /** A stride leaves about so many of a vertex's arcs within the horizon. */
  private static final int CHEAP_ARCS = 6;

  /** With fewer arcs a vertex, too few would be held back to pay for looking at them again. */
  private static final int LEAST_DEGREE = 12;

  /** With so many arcs a vertex, a bucket is as wide as the median cost. */
  private static final double DEGREE_OF_MEDIAN_WIDTH = 4;

  static CostScale of(Adjacency rows) {
    NarrowLongs prices = rows.costs().orElseThrow().units();
    int vertices = rows.offsets().length - 1;
    int arcs = rows.offsets()[vertices];
    long[] sample = new long[Math.min(arcs, SAMPLED_ARCS)];
    Arrays.setAll(sample, at -> prices.get((int) ((long) at * arcs / sample.length)));
    long[] positive = Arrays.stream(sample).filter(price -> price > 0).sorted().toArray();
    if (positive.length == 0) {
      positive = new long[] {prices.greatest()};
    }
    double median = (double) positive[positive.length / 2];
    double degree = Math.max(2, (double) arcs / Math.max(1, vertices));
    long stride =
        degree < LEAST_DEGREE
            ? NO_HORIZON
            : 1 + positive[(int) (positive.length * CHEAP_ARCS / degree)];
    // Where vertices have many arcs, the cheap ones decide, and buckets are narrow. Where they have
    // few, a bucket spans a few arcs.
    double width = median * Math.pow(DEGREE_OF_MEDIAN_WIDTH / degree, 2);
    return new CostScale(Math.max(0, Math.getExponent(width)), stride);
  }
}
