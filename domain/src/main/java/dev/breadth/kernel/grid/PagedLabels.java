package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.cost.CostLabels;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/**
 * A number from 0 for each position that a search has reached. Memory, and the time to clear it,
 * are in line with that search and not with the map.
 *
 * <p>A page is 64 positions in a row. It gets its room at its first label: a slot of 64 {@code
 * int}s, or two slots once a label needs a {@code long}. {@code pages} has twice each page's slot,
 * plus 1 if it is wide. Slot 0 is shared by all pages without a label. Slots lie in chunks, so
 * growing copies nothing.
 */
final class PagedLabels {
  static final long UNREACHED = CostLabels.UNREACHED;
  static final int PAGE = 64;

  private static final int SLOT_BITS_IN_CHUNK = 10;
  private static final long SPARE_BYTES = 4 << 20;
  private static final int SLOT_MASK = (1 << SLOT_BITS_IN_CHUNK) - 1;

  /** All bits are set, so it reads as {@link #UNREACHED} in a page of either width. */
  private static final int BLANK = -1;

  /** The number of the page that {@code pages[0]} is about. */
  private final int firstPage;

  private final int[] pages;
  private int[][] chunks;
  private final IntList usedPages = new IntList();
  private int usedSlots = 1;

  PagedLabels(int positionBound) {
    this(0, new int[positionBound / PAGE], new int[1][]);
    addChunk(0);
  }

  private PagedLabels(int firstPage, int[] pages, int[][] chunks) {
    this.firstPage = firstPage;
    this.pages = pages;
    this.chunks = chunks;
  }

  private void addChunk(int number) {
    if (number == chunks.length) {
      chunks = Arrays.copyOf(chunks, 2 * number);
    }
    Memory.reserve(SPARE_BYTES, "the search");
    // A page that is widened takes three slots in all, and may skip a fourth.
    chunks[number] = new int[Math.min(SLOT_MASK + 1, 4 * pages.length + 2) * PAGE];
    Arrays.fill(chunks[number], 0, PAGE, BLANK);
  }

  long get(int position) {
    return read(pages[position >>> 6], position);
  }

  /** As {@link #get}, for any position, also after {@link #detach}. */
  long find(int position) {
    int at = (position >> 6) - firstPage;
    return at < 0 || at >= pages.length ? UNREACHED : read(pages[at], position);
  }

  private long read(int page, int position) {
    int[] chunk = chunks[page >>> (SLOT_BITS_IN_CHUNK + 1)];
    int begin = ((page >>> 1) & SLOT_MASK) * PAGE;
    int offset = position & (PAGE - 1);
    long label =
        (page & 1) == 0
            ? chunk[begin + offset]
            : (long) chunk[begin + 2 * offset] << Integer.SIZE
                | Integer.toUnsignedLong(chunk[begin + 2 * offset + 1]);
    return label & Long.MAX_VALUE;
  }

  void set(int position, long label) {
    int page = pages[position >>> 6];
    if (page == 0 || (label > Integer.MAX_VALUE && (page & 1) == 0)) {
      page = makeRoom(position >>> 6, label > Integer.MAX_VALUE);
    }
    int[] chunk = chunks[page >>> (SLOT_BITS_IN_CHUNK + 1)];
    int begin = ((page >>> 1) & SLOT_MASK) * PAGE;
    int offset = position & (PAGE - 1);
    if ((page & 1) == 0) {
      chunk[begin + offset] = (int) label;
    } else {
      chunk[begin + 2 * offset] = (int) (label >>> Integer.SIZE);
      chunk[begin + 2 * offset + 1] = (int) label;
    }
  }

  private int makeRoom(int number, boolean isWide) {
    int slot = isWide ? (usedSlots + 1) & ~1 : usedSlots;
    usedSlots = slot + (isWide ? 2 : 1);
    int chunk = slot >>> SLOT_BITS_IN_CHUNK;
    if (chunk == chunks.length || chunks[chunk] == null) {
      addChunk(chunk);
    }
    int begin = (slot & SLOT_MASK) * PAGE;
    Arrays.fill(chunks[chunk], begin, begin + (isWide ? 2 * PAGE : PAGE), BLANK);
    int before = pages[number];
    pages[number] = 2 * slot + (isWide ? 1 : 0);
    if (before == 0) {
      usedPages.add(number);
    }
    for (int position = number * PAGE; before != 0 && position < (number + 1) * PAGE; position++) {
      set(position, read(before, position));
    }
    return pages[number];
  }

  /** The numbers of the pages that have a label. */
  IntList usedPages() {
    return usedPages;
  }

  void clear() {
    for (int at = 0; at < usedPages.size(); at++) {
      pages[usedPages.get(at)] = 0;
    }
    usedPages.clear();
    usedSlots = 1;
  }

  /** Hands the labels over to a table that only {@link #find} reads, and clears this one. */
  PagedLabels detach() {
    IntSummaryStatistics span =
        Arrays.stream(usedPages.array(), 0, usedPages.size()).summaryStatistics();
    int first = Math.min(span.getMin(), pages.length);
    int last = (usedSlots - 1) >>> SLOT_BITS_IN_CHUNK;
    int[][] taken = Arrays.copyOf(chunks, last + 1);
    taken[last] = Arrays.copyOf(chunks[last], (((usedSlots - 1) & SLOT_MASK) + 1) * PAGE);
    PagedLabels result =
        new PagedLabels(
            first, Arrays.copyOfRange(pages, first, Math.max(first, span.getMax() + 1)), taken);
    Arrays.stream(usedPages.array(), 0, usedPages.size()).forEach(result.usedPages::add);
    clear();
    chunks = new int[][] {chunks[last]};
    Arrays.fill(chunks[0], 0, PAGE, BLANK);
    return result;
  }
}
