package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The depths that a {@link TileFrontier} finds, kept without taking its layers apart into cells.
 *
 * <p>Each tile of each layer adds an entry of two words: its cells, then the depth and the number
 * of the same tile's previous entry. {@code latest} has the number of each tile's last one. A
 * look-up follows that chain, which has about 8 entries in the open and never more than 64.
 *
 * <p>In a maze an entry holds hardly more than one cell. So past a limit, later layers go into
 * {@code byCell} at four bytes a cell. All three tables grow a page at a time, as the search gets
 * there.
 */
final class DepthLog {
  /** 64 MB of them. */
  static final int MOST_ENTRIES = 1 << 22;

  private static final int PAGE_BITS = 10;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int PAGES_PER_RESERVATION = 1024;
  private static final int NO_ENTRY = 0;

  private final int mostEntries;
  private final int[] @Nullable [] latest;
  private long[][] entries = {new long[2 * PAGE]};
  private int[] @Nullable [] byCell = {}; // depth + 1
  private int entryCount = NO_ENTRY + 1;
  private int pageCount;
  private int deepest = -1;

  DepthLog(int tileCount, int mostEntries) {
    this.mostEntries = mostEntries;
    this.latest = new int[tileCount / PAGE + 1][];
  }

  /** Adds the frontier's current layer. */
  void add(TileFrontier frontier) {
    int[] tiles = frontier.tiles();
    long[] fronts = frontier.fronts();
    deepest = frontier.depth();
    if (entryCount + frontier.size() <= mostEntries) {
      makeRoom(entryCount + frontier.size());
      addEntries(tiles, fronts, frontier.size());
      return;
    }
    if (byCell.length == 0) {
      byCell = new int[latest.length * Long.SIZE][];
    }
    for (int at = 0; at < frontier.size(); at++) {
      addCells(tiles[at] * Long.SIZE, fronts[at]);
    }
  }

  private void makeRoom(int count) {
    for (int page = (entryCount >>> PAGE_BITS) + 1; page <= count >>> PAGE_BITS; page++) {
      if (page == entries.length) {
        entries = Arrays.copyOf(entries, 2 * page);
      }
      entries[page] = new long[2 * PAGE];
    }
  }

  private void addEntries(int[] tiles, long[] fronts, int size) {
    for (int at = 0; at < size; ) {
      int end = Math.min(size, at + PAGE - offset(entryCount));
      addToPage(entries[entryCount >>> PAGE_BITS], tiles, fronts, at, end);
      entryCount += end - at;
      at = end;
    }
  }

  private void addToPage(long[] page, int[] tiles, long[] fronts, int begin, int end) {
    long depth = (long) deepest << Integer.SIZE;
    int firstEntry = entryCount - begin;
    for (int at = begin, word = 2 * offset(entryCount); at < end; at++, word += 2) {
      int[] heads = pageOf(latest, tiles[at]);
      page[word] = fronts[at];
      page[word + 1] = depth | heads[offset(tiles[at])];
      heads[offset(tiles[at])] = firstEntry + at;
    }
  }

  private void addCells(int firstSlot, long cells) {
    int[] page = pageOf(byCell, firstSlot);
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      page[offset(firstSlot) + Long.numberOfTrailingZeros(rest)] = deepest + 1;
    }
  }

  private int[] pageOf(int[] @Nullable [] table, int key) {
    int[] page = table[key >>> PAGE_BITS];
    return page != null ? page : addPage(table, key);
  }

  private int[] addPage(int[] @Nullable [] table, int key) {
    if (++pageCount % PAGES_PER_RESERVATION == 0) {
      Memory.reserve((long) PAGES_PER_RESERVATION * PAGE * Integer.BYTES, "the table of distances");
    }
    int[] page = new int[PAGE];
    table[key >>> PAGE_BITS] = page;
    return page;
  }

  private static int offset(int key) {
    return key & (PAGE - 1);
  }

  /** The depth of the cell in this slot, or -1. */
  int depthOf(int slot) {
    int depth = valueAt(byCell, slot) - 1;
    for (int entry = valueAt(latest, slot >>> 6); depth < 0 && entry != NO_ENTRY; ) {
      long[] page = entries[entry >>> PAGE_BITS];
      long depthAndPrevious = page[2 * offset(entry) + 1];
      if ((page[2 * offset(entry)] & (1L << slot)) != 0) {
        depth = (int) (depthAndPrevious >>> Integer.SIZE);
      }
      entry = (int) depthAndPrevious;
    }
    return depth;
  }

  private static int valueAt(int[] @Nullable [] table, int key) {
    int[] page = table.length == 0 ? null : table[key >>> PAGE_BITS];
    return page == null ? 0 : page[offset(key)];
  }

  int deepest() {
    return deepest;
  }
}
