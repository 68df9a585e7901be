package dev.breadth.line.judge;

import dev.breadth.domain.search.Search;
import dev.breadth.line.NumberLine;

/** The input of the four problems with the moves -1, +1 and *2. */
public record NumberPair(int from, int to) {
  static final int FARTHEST = 100_000;
  static final NumberLine LINE = NumberLine.DEFAULT.within(0, FARTHEST);

  Search<Long> search() {
    return LINE.search(from, to);
  }
}
