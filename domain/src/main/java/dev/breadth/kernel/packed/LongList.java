package dev.breadth.kernel.packed;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import java.util.Arrays;

/**
 * A list of longs in pages of 4 KB. Growing copies no states and clearing keeps the pages, so a
 * search that reuses its lists makes no garbage. The first page starts small, for tiny searches.
 */
final class LongList {
  private static final int PAGE_BITS = 9;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int MOST_PAGES = Integer.MAX_VALUE / PAGE;

  private long[] last = new long[8];
  private long[][] pages = {last};
  private int lastPage;
  private int usedInLast;

  static LongList[] many(int count) {
    LongList[] lists = new LongList[count];
    Arrays.setAll(lists, index -> new LongList());
    return lists;
  }

  int size() {
    return (lastPage << PAGE_BITS) + usedInLast;
  }

  long get(int index) {
    return pages[index >>> PAGE_BITS][index & (PAGE - 1)];
  }

  void add(long value) {
    if (usedInLast == last.length) {
      makeRoom();
    }
    last[usedInLast++] = value;
  }

  void addAll(LongList other) {
    for (int index = 0, size = other.size(); index < size; index++) {
      add(other.get(index));
    }
  }

  void clear() {
    if (lastPage > 0) {
      lastPage = 0;
      last = pages[0];
    }
    usedInLast = 0;
  }

  private void makeRoom() {
    if (last.length < PAGE) {
      last = Arrays.copyOf(last, 4 * last.length);
      pages[0] = last;
      return;
    }
    if (++lastPage == MOST_PAGES) {
      throw new LimitException(
          new Shortage.Capacity(), "this question holds at most " + size() + " states");
    }
    if (lastPage == pages.length) {
      pages = Arrays.copyOf(pages, 2 * lastPage);
    }
    if (pages[lastPage] == null) {
      pages[lastPage] = new long[PAGE];
    }
    last = pages[lastPage];
    usedInLast = 0;
  }
}
