package dev.breadth.kernel.packed;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.failure.Shortage;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;

/**
 * A list of states of {@code width} words each, in pages. Growing copies no states and clearing
 * keeps the pages, so a search that reuses its lists makes no garbage. The first page starts small,
 * for tiny searches.
 *
 * <p>State {@code i} begins at {@code page(i)[offset(i)]}.
 */
final class PackedList {
  private static final int PAGE_BITS = 9;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int MOST_PAGES = Integer.MAX_VALUE / PAGE;

  final int width;
  private long[] last;
  private long[][] pages;
  private int lastPage;
  private int wordsInLast;
  private int size;

  PackedList(int width) {
    this.width = width;
    this.last = new long[8 * width];
    this.pages = new long[][] {last};
  }

  static PackedList[] many(int count, int width) {
    PackedList[] lists = new PackedList[count];
    Arrays.setAll(lists, _ -> new PackedList(width));
    return lists;
  }

  int size() {
    return size;
  }

  long[] page(int index) {
    return pages[index >>> PAGE_BITS];
  }

  int offset(int index) {
    return (index & (PAGE - 1)) * width;
  }

  /** Where the states from {@code index} on end in its page. */
  int endOfPage(int index) {
    return index >>> PAGE_BITS == lastPage ? wordsInLast : PAGE * width;
  }

  /** The first state of the page after that of {@code index}. */
  static int nextPage(int index) {
    return (index | (PAGE - 1)) + 1;
  }

  private void add(long state) {
    if (wordsInLast == last.length) {
      makeRoom();
    }
    last[wordsInLast++] = state;
    size++;
  }

  void add(long[] words, int at) {
    if (width == 1) {
      add(words[at]);
      return;
    }
    if (wordsInLast == last.length) {
      makeRoom();
    }
    Words.copy(words, at, last, wordsInLast, width);
    wordsInLast += width;
    size++;
  }

  void addAll(PackedList other) {
    for (int index = 0; index < other.size; index++) {
      add(other.page(index), other.offset(index));
    }
  }

  void clear() {
    if (lastPage > 0) {
      lastPage = 0;
      last = pages[0];
    }
    wordsInLast = 0;
    size = 0;
  }

  private void makeRoom() {
    if (last.length < PAGE * width) {
      last = Arrays.copyOf(last, 4 * last.length);
      pages[0] = last;
      return;
    }
    if (++lastPage == MOST_PAGES) {
      throw new LimitException(
          new Shortage.Capacity(), "this question holds at most " + size + " states");
    }
    if (lastPage == pages.length) {
      pages = Arrays.copyOf(pages, 2 * lastPage);
    }
    if (pages[lastPage] == null) {
      pages[lastPage] = new long[PAGE * width];
    }
    last = pages[lastPage];
    wordsInLast = 0;
  }

  void forEach(PackedSet.Visitor visitor) {
    for (int index = 0; index < size; index++) {
      visitor.accept(page(index), offset(index));
    }
  }
}
