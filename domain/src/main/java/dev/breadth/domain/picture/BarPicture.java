package dev.breadth.domain.picture;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Numbers from 0 as bars, one below the other. */
public record BarPicture(String title, List<Bar> bars, String note) implements Chart {
  private static final int MOST_BARS = 30;

  /** One number, and what it is of. */
  public record Bar(String label, BigDecimal value) {}

  /** As many of these bars as fit a page. */
  public static BarPicture ofFirst(String title, List<Bar> bars) {
    int shown = Math.min(bars.size(), MOST_BARS);
    return new BarPicture(
        title,
        List.copyOf(bars.subList(0, shown)),
        shown == bars.size() ? "" : "Shown: the first " + shown + " of " + bars.size() + ".");
  }

  /** How often 1 occurs, how often 2, and so on. If there are many, neighbors share a bar. */
  public static BarPicture histogram(String title, List<Long> counts) {
    int width = Math.ceilDiv(counts.size(), MOST_BARS);
    List<Bar> bars = new ArrayList<>();
    for (int begin = 0; begin < counts.size(); begin += width) {
      int end = Math.min(counts.size(), begin + width);
      long sum = counts.subList(begin, end).stream().mapToLong(Long::longValue).sum();
      bars.add(
          new Bar(end == begin + 1 ? "" + end : (begin + 1) + "-" + end, BigDecimal.valueOf(sum)));
    }
    return new BarPicture(title, bars, "");
  }
}
