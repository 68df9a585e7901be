package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;

/**
 * The states of one {@linkplain PackedSet#partOf part}, for a search that must remember all of
 * them. It takes about half the memory that a {@link PackedSet} would: its linear probing runs at a
 * load of two thirds to five sixths, and it grows by adding pages, which leaves no old table for
 * the collector.
 */
final class PagedSet {
  private static final int PAGE_BITS = 8;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int PART_BITS = Integer.numberOfTrailingZeros(PackedSet.PARTS);

  private final int width;
  private long[][] pages; // All zeros is free, so that state is held apart.
  private boolean hasZero;
  private int room;

  /** Only there so that the compiler keeps the reads of {@link #prefetch}. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  PagedSet(int width) {
    this.width = width;
    this.pages = new long[][] {new long[PAGE * width]};
    this.room = mostStates();
  }

  private int mostStates() {
    return pages.length * PAGE / 6 * 5;
  }

  /** Whether the state is new. */
  boolean add(long[] words, int at) {

    if (Words.areZero(words, at, width)) {
      boolean isNew = !hasZero;
      hasZero = true;
      return isNew;
    }
    if (!put(words, at)) {
      return false;
    }
    if (--room == 0) {
      grow();
    }
    return true;
  }

  private boolean put(long[] words, int at) {
    int slot = firstSlot(words, at);
    int place = (slot & (PAGE - 1)) * width;
    for (int number = slot >>> PAGE_BITS; ; number = (number + 1) % pages.length, place = 0) {
      long[] page = pages[number];
      for (; place < page.length; place += width) {
        if (Words.areEqual(words, at, page, place, width)) {
          return false;
        }
        if (Words.areZero(page, place, width)) {
          Words.copy(words, at, page, place, width);
          return true;
        }
      }
    }
  }

  /** The bits of the hash after those of the part, scaled to the number of slots. */
  private int firstSlot(long[] words, int at) {
    long share = (Words.hash(words, at, width) << PART_BITS) >>> Integer.SIZE;
    return (int) ((share * pages.length) >>> (Integer.SIZE - PAGE_BITS));
  }

  /** Adds the states, and appends those that are new to {@code fresh}. */
  void addAll(PackedList states, PackedList fresh) {
    for (int index = 0; index < states.size(); index = PackedList.nextPage(index)) {
      addPage(states.page(index), states.endOfPage(index), fresh);
    }
  }

  private void addPage(long[] states, int end, PackedList fresh) {
    prefetch(states, end);
    for (int at = 0; at < end; at += width) {
      if (add(states, at)) {
        fresh.add(states, at);
      }
    }
  }

  /** No branch depends on these reads, so the processor waits for many of them at once. */
  private void prefetch(long[] states, int end) {
    long sum = 0;
    for (int at = 0; at < end; at += width) {
      int slot = firstSlot(states, at);
      sum += pages[slot >>> PAGE_BITS][(slot & (PAGE - 1)) * width];
    }
    prefetched = sum;
  }

  void forEach(PackedSet.Visitor visitor) {
    if (hasZero) {
      visitor.accept(new long[width], 0);
    }
    for (long[] page : pages) {
      for (int place = 0; place < page.length; place += width) {
        if (!Words.areZero(page, place, width)) {
          visitor.accept(page, place);
        }
      }
    }
  }

  private void grow() {
    int count = mostStates();
    int pagesBefore = pages.length;
    int grown = pagesBefore + 1 + pagesBefore / 4;
    Memory.reserve(
        (long) StateTables.lengthFor((long) grown * PAGE, width) * Long.BYTES,
        "the table of visited states");
    long[] held = takeAll(count);
    pages = Arrays.copyOf(pages, grown);
    for (int number = pagesBefore; number < grown; number++) {
      pages[number] = new long[PAGE * width];
    }
    for (int at = 0; at < held.length; at += width) {
      put(held, at);
    }
    room = mostStates() - count;
  }

  /** Empties the pages into one array. */
  private long[] takeAll(int count) {
    long[] held = new long[count * width];
    int end = 0;
    for (long[] page : pages) {
      for (int place = 0; place < page.length; place += width) {
        if (!Words.areZero(page, place, width)) {
          Words.copy(page, place, held, end, width);
          end += width;
        }
      }
      Arrays.fill(page, 0);
    }
    return held;
  }
}
