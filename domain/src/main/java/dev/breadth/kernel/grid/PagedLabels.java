package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostLabels;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import org.jspecify.annotations.Nullable;

/**
 * A number from 0 for each position that a search has reached. Memory, and the time to clear it,
 * are in line with that search and not with the map.
 *
 * <p>A page is 64 positions in a row, and gets its room at its first label. {@code begins} says
 * where that is. All pages without a label share the first room. Labels take an {@code int} each
 * until one needs a {@code long}.
 */
final class PagedLabels {
  static final long UNREACHED = CostLabels.UNREACHED;
  static final int PAGE = 64;

  /** All bits are set, so it reads as {@link #UNREACHED} in either width. */
  private static final int BLANK = -1;

  /** The number of the page that {@code begins[0]} is about. */
  private final int firstPage;

  private final int[] begins;
  private final IntList usedPages = new IntList();
  private int[] narrow = new int[PAGE];
  private long @Nullable [] wide;

  PagedLabels(int positionBound) {
    this(0, new int[positionBound / PAGE]);
  }

  private PagedLabels(int firstPage, int[] begins) {
    this.firstPage = firstPage;
    this.begins = begins;
    Arrays.fill(narrow, BLANK);
  }

  long get(int position) {
    return read(begins[position >>> 6] + (position & (PAGE - 1)));
  }

  /** As {@link #get}, for any position, also in a {@link #snapshot}. */
  long find(int position) {
    int at = (position >> 6) - firstPage;
    return at < 0 || at >= begins.length ? UNREACHED : read(begins[at] + (position & (PAGE - 1)));
  }

  private long read(int slot) {
    return (wide == null ? narrow[slot] : wide[slot]) & Long.MAX_VALUE;
  }

  void set(int position, long label) {
    int begin = begins[position >>> 6];
    int slot = (begin == 0 ? addPage(position >>> 6) : begin) + (position & (PAGE - 1));
    if (wide == null && label <= Integer.MAX_VALUE) {
      narrow[slot] = (int) label;
    } else {
      (wide == null ? widen() : wide)[slot] = label;
    }
  }

  private long[] widen() {
    Memory.reserve((long) Long.BYTES * narrow.length, "the search");
    long[] widened = new long[narrow.length];
    Arrays.setAll(widened, slot -> narrow[slot]);
    wide = widened;
    narrow = new int[0];
    return widened;
  }

  private int addPage(int page) {
    usedPages.add(page);
    int begin = usedPages.size() * PAGE;
    if (begin == (wide == null ? narrow.length : wide.length)) {
      copyTo(this, (int) Math.min(2L * begin, (begins.length + 1L) * PAGE));
    }
    if (wide == null) {
      Arrays.fill(narrow, begin, begin + PAGE, BLANK);
    } else {
      Arrays.fill(wide, begin, begin + PAGE, BLANK);
    }
    begins[page] = begin;
    return begin;
  }

  private void copyTo(PagedLabels other, int slots) {
    Memory.reserve((long) slots * (wide == null ? Integer.BYTES : Long.BYTES), "the search");
    if (wide == null) {
      other.narrow = Arrays.copyOf(narrow, slots);
    } else {
      other.wide = Arrays.copyOf(wide, slots);
    }
  }

  /** The numbers of the pages that have a label. */
  IntList usedPages() {
    return usedPages;
  }

  void clear() {
    for (int at = 0; at < usedPages.size(); at++) {
      begins[usedPages.get(at)] = 0;
    }
    usedPages.clear();
  }

  /** A copy that only {@link #find} reads. */
  PagedLabels snapshot() {
    IntSummaryStatistics span =
        Arrays.stream(usedPages.array(), 0, usedPages.size()).summaryStatistics();
    int first = Math.min(span.getMin(), begins.length);
    PagedLabels copy =
        new PagedLabels(
            first, Arrays.copyOfRange(begins, first, Math.max(first, span.getMax() + 1)));
    copyTo(copy, (usedPages.size() + 1) * PAGE);
    Arrays.stream(usedPages.array(), 0, usedPages.size()).forEach(copy.usedPages::add);
    return copy;
  }
}
