package dev.breadth.file.format.graph.lines;

import java.util.Arrays;

/**
 * How many lines each block of a file has. It outlives the reading, so that a row can still be
 * found in a table that is kept.
 */
final class LineCounts {
  private int[] counts = new int[16];

  void set(int block, int lines) {
    if (block >= counts.length) {
      counts = Arrays.copyOf(counts, 2 * block);
    }
    counts[block] = lines;
  }

  long before(int block) {
    long lines = 0;
    for (int index = 0; index < block; index++) {
      lines += counts[index];
    }
    return lines;
  }

  long lineOf(long place) {
    return before((int) (place >> Integer.SIZE)) + (int) place + 1;
  }
}
