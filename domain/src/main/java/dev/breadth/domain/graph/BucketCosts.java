package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.LongIndex;
import java.util.OptionalLong;

/**
 * Brings the costs of a bucket into the order that a {@link BucketSorter} gives its arcs, and keeps
 * the cheapest of repeated ones. It looks each arc up afterwards, so that sorting need not know of
 * costs. In a sorted file every arc is the next of its row, and needs no search.
 */
final class BucketCosts {
  private final NarrowLongs costs;
  private final int[] offsets;
  private final int[] targets;
  private final int targetBits;
  private final int rowBits;

  /**
   * For each row of the bucket, its first arc that has no cost yet if they came in order, and then
   * its end.
   */
  private final int[] cursors;

  /** The bucket's words and costs as they were before sorting. */
  private int[] words = {};

  private NarrowLongs unsorted;
  private int size;

  BucketCosts(NarrowLongs costs, int[] offsets, int[] targets, int targetBits, int rowBits) {
    this.costs = costs;
    this.offsets = offsets;
    this.targets = targets;
    this.targetBits = targetBits;
    this.rowBits = rowBits;
    this.cursors = new int[2 << rowBits];
    this.unsorted = new NarrowLongs(0, costs.greatest());
  }

  void remember(int begin, int end) {
    size = end - begin;
    if (words.length < size) {
      int length = (int) Math.min(size * 5L / 4, targets.length);
      Memory.reserve((long) Integer.BYTES * length, "sorting the edges of the graph");
      words = new int[length];
      unsorted = new NarrowLongs(length, costs.greatest());
    }
    System.arraycopy(targets, begin, words, 0, size);
    costs.copy(begin, unsorted, 0, size);
  }

  /** Gives each arc of the sorted bucket its cost. */
  void place(int bucket, int begin, int end) {
    int firstRow = bucket << rowBits;
    int rows = Math.min(1 << rowBits, offsets.length - 1 - firstRow);
    for (int row = 0; row < rows; row++) {
      cursors[2 * row] = offsets[firstRow + row];
      cursors[2 * row + 1] = row + 1 < rows ? offsets[firstRow + row + 1] : end;
    }
    if (!placeInOrder()) {
      placeByLookUp(firstRow, rows, begin, end);
    }
  }

  private boolean placeInOrder() {
    int targetMask = (1 << targetBits) - 1;
    for (int at = 0; at < size; at++) {
      int row = words[at] >>> targetBits;
      int arc = cursors[2 * row]++;
      if (arc == cursors[2 * row + 1] || targets[arc] != (words[at] & targetMask)) {
        return false;
      }
      costs.set(arc, unsorted.get(at));
    }
    return true;
  }

  private void placeByLookUp(int firstRow, int rows, int begin, int end) {
    LongIndex arcs = new LongIndex(OptionalLong.empty());
    arcs.reserve(end - begin);
    for (int row = 0; row < rows; row++) {
      for (int arc = offsets[firstRow + row]; arc < cursors[2 * row + 1]; arc++) {
        arcs.add(row << targetBits | targets[arc]);
        costs.set(arc, costs.greatest());
      }
    }
    for (int at = 0; at < size; at++) {
      int arc = begin + arcs.find(words[at]);
      costs.set(arc, Math.min(costs.get(arc), unsorted.get(at)));
    }
  }
}
