package dev.breadth.cleaner.tour;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A subproblem: the itineraries that keep some sums of arcs within ranges. The least bound sorts
 * first, and among equal bounds the deepest, as it is nearest to a whole walk.
 */
record ArcBranch(Map<ArcSum, ArcSum.Range> ranges, long lowerBound)
    implements Comparable<ArcBranch> {
  ArcSum.Range rangeOf(ArcSum sum) {
    return ranges.getOrDefault(sum, new ArcSum.Range(sum, 0, sum.most()));
  }

  /**
   * The two halves of a sum's range: up to {@code value}, and above it. None if one would be empty.
   */
  List<ArcSum.Range> halves(ArcSum sum, int value) {
    ArcSum.Range range = rangeOf(sum);
    return value < range.least() || value >= range.most()
        ? List.of()
        : List.of(
            new ArcSum.Range(sum, range.least(), value),
            new ArcSum.Range(sum, value + 1, range.most()));
  }

  ArcBranch narrowedTo(ArcSum.Range range, long bound) {
    Map<ArcSum, ArcSum.Range> more = new LinkedHashMap<>(ranges);
    more.put(range.sum(), range);
    return new ArcBranch(more, bound);
  }

  @Override
  public int compareTo(ArcBranch other) {
    return lowerBound != other.lowerBound
        ? Long.compare(lowerBound, other.lowerBound)
        : Integer.compare(other.ranges.size(), ranges.size());
  }
}
