package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.Optional;

/**
 * Finishes buckets of the {@link RowBuilder}, on one thread. An arc comes as one word: its row
 * within the bucket above its target. One counting pass groups the words by row into {@code words},
 * and {@code ends} says where each row ends. If they then ascend, as those of a sorted file do,
 * there is nothing to sort or remove.
 */
final class BucketSorter {
  private static final int DIGIT_BITS = 11;
  private static final int RADIX_ARCS = 1 << 10;
  private static final int RADIX_DEGREE = 6;

  private final int[] offsets;
  private final int[] targets;
  private final int targetBits;
  private final int targetMask;
  private final int rowBits;
  private final NeighborOrder order;
  private final int[] ends;
  private final Optional<BucketCosts> costSorter;
  private int[] words = new int[0];
  private long[] seen = new long[0];

  BucketSorter(
      int[] offsets,
      int[] targets,
      Optional<NarrowLongs> costs,
      int targetBits,
      int rowBits,
      NeighborOrder order) {
    this.costSorter = costs.map(all -> new BucketCosts(all, offsets, targets, targetBits, rowBits));
    this.offsets = offsets;
    this.targets = targets;
    this.targetBits = targetBits;
    this.targetMask = (1 << targetBits) - 1;
    this.rowBits = rowBits;
    this.order = order;
    this.ends = new int[1 << Math.max(rowBits, DIGIT_BITS)];
  }

  /** Makes rows of the bucket that lies from {@code begin} to {@code end}; gives its new end. */
  int sort(int bucket, int begin, int end) {
    if (costSorter.isEmpty()) {
      return sortTargets(bucket, begin, end);
    }
    costSorter.get().remember(begin, end);
    int newEnd = sortTargets(bucket, begin, end);
    costSorter.get().place(bucket, begin, newEnd);
    return newEnd;
  }

  private int sortTargets(int bucket, int begin, int end) {
    int size = end - begin;
    if (words.length < size) {
      int length = (int) Math.min(size * 5L / 4, targets.length);
      Memory.reserve((long) Integer.BYTES * length, "sorting the edges of the graph");
      words = new int[length];
    }
    int firstRow = bucket << rowBits;
    int rows = Math.min(1 << rowBits, offsets.length - 1 - firstRow);
    groupByRow(begin, size);
    if (ascends(words, size)) {
      keepAll(firstRow, rows, begin, size);
      return end;
    }
    if (order == NeighborOrder.LISTED) {
      return keepRows(firstRow, rows, begin, /* isSorted= */ false);
    }
    if (size >= Math.max(RADIX_ARCS, RADIX_DEGREE * rows)) {
      sortByDigits(begin, size);
    } else {
      for (int row = 0; row < rows; row++) {
        Arrays.sort(words, rowBegin(row), ends[row]);
      }
    }
    return keepRows(firstRow, rows, begin, /* isSorted= */ true);
  }

  private void groupByRow(int begin, int size) {
    distribute(targets, begin, words, 0, size, targetBits, rowBits);
  }

  /** Least digit first, to and fro between the two arrays, and the row last. */
  private void sortByDigits(int begin, int size) {
    int passes = targetBits > 2 * DIGIT_BITS ? 3 : 2;
    int bits = Math.ceilDiv(targetBits, passes);
    int shift = 0;
    if (passes == 3) {
      distribute(words, 0, targets, begin, size, shift, bits);
      shift += bits;
    }
    distribute(targets, begin, words, 0, size, shift, bits);
    distribute(words, 0, targets, begin, size, shift + bits, bits);
    groupByRow(begin, size);
  }

  /** One stable pass of a counting sort, by {@code bits} bits from {@code shift} up. */
  private void distribute(
      int[] from, int fromBegin, int[] to, int toBegin, int size, int shift, int bits) {
    int mask = (1 << bits) - 1;
    Arrays.fill(ends, 0, mask + 1, 0);
    count(from, fromBegin, fromBegin + size, ends, shift, mask);
    int position = toBegin;
    for (int digit = 0; digit <= mask; digit++) {
      int count = ends[digit];
      ends[digit] = position;
      position += count;
    }
    place(from, fromBegin, fromBegin + size, to, ends, shift, mask);
  }

  private static void count(int[] from, int begin, int end, int[] counts, int shift, int mask) {
    for (int at = begin; at < end; at++) {
      counts[(from[at] >>> shift) & mask]++;
    }
  }

  private static void place(
      int[] from, int begin, int end, int[] to, int[] next, int shift, int mask) {
    for (int at = begin; at < end; at++) {
      int word = from[at];
      to[next[(word >>> shift) & mask]++] = word;
    }
  }

  private static boolean ascends(int[] words, int size) {
    for (int at = 1; at < size; at++) {
      if (words[at - 1] + Integer.MIN_VALUE >= words[at] + Integer.MIN_VALUE) { // as unsigned
        return false;
      }
    }
    return true;
  }

  private int rowBegin(int row) {
    return row == 0 ? 0 : ends[row - 1];
  }

  private void keepAll(int firstRow, int rows, int begin, int size) {
    for (int row = 0; row < rows; row++) {
      offsets[firstRow + row] = begin + rowBegin(row);
    }
    mask(words, size, targetMask);
    System.arraycopy(words, 0, targets, begin, size);
  }

  private static void mask(int[] words, int size, int mask) {
    for (int at = 0; at < size; at++) {
      words[at] &= mask;
    }
  }

  private int keepRows(int firstRow, int rows, int begin, boolean isSorted) {
    int free = begin;
    for (int row = 0; row < rows; row++) {
      offsets[firstRow + row] = free;
      free =
          isSorted
              ? keepChanges(rowBegin(row), ends[row], free)
              : keepFirsts(rowBegin(row), ends[row], free);
    }
    return free;
  }

  private int keepChanges(int begin, int end, int to) {
    int free = to;
    int previous = -1;
    for (int at = begin; at < end; at++) {
      int target = words[at] & targetMask;
      if (target != previous) {
        targets[free++] = target;
      }
      previous = target;
    }
    return free;
  }

  private int keepFirsts(int begin, int end, int to) {
    if (seen.length == 0) {
      seen = new long[offsets.length / Long.SIZE + 1];
    }
    int free = to;
    for (int at = begin; at < end; at++) {
      int target = words[at] & targetMask;
      if ((seen[target >>> 6] & (1L << target)) == 0) {
        seen[target >>> 6] |= 1L << target;
        targets[free++] = target;
      }
    }
    for (int at = to; at < free; at++) {
      seen[targets[at] >>> 6] = 0;
    }
    return free;
  }
}
