package dev.breadth.kernel.tile;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A breadth-first search in progress, a layer at a time. It is Lee's algorithm ("An algorithm for
 * path connections and its applications", 1961) with a tile, not a cell, as the unit of work. It is
 * scratch space for one thread, and is put back as it was at a cost in line with the search.
 *
 * <p>{@code unseen[2 * t]} has the cells of tile {@code t} that are open and not yet reached, and
 * {@code unseen[2 * t + 1]} has what that was when the layer began. So their difference is the
 * tile's share of the next layer, and while they are equal the tile is not in {@code gaining}. The
 * current layer is the cells {@code fronts[i]} of {@code tiles[i]}.
 */
final class TileFrontier {
  private static final int CELLS_PER_PAYMENT = 1 << 15;
  private static final int MOST_OFFERS_PER_TILE = 9;
  private static final int WORDS_PER_TILE = 4;

  private final Tiling tiling;
  private final long[] unseen;
  private final long[] passable;

  /**
   * The tiles of all layers so far, for {@link #end}. Once it is full, resetting every tile is as
   * quick.
   */
  private final int[] touched;

  private int touchedCount;
  private int[] tiles = new int[64];
  private int[] gaining = new int[64];
  private long[] fronts = new long[64];
  private int size;
  private int depth;
  private int cellCount;
  private long unpaid;
  private int[] closed = {};
  private Budget budget = Budget.unlimited();

  TileFrontier(Tiling tiling) {
    Memory.reserve((long) tiling.open.length * WORDS_PER_TILE * Long.BYTES, "the search");
    this.tiling = tiling;
    this.unseen = new long[2 * tiling.open.length];
    this.passable = tiling.open.clone();
    this.touched = new int[tiling.open.length / 2];
    for (int tile = 0; tile < passable.length; tile++) {
      reset(tile);
    }
  }

  /** Makes the starts the current layer, with {@code closedPositions} as further walls. */
  void begin(int[] starts, int[] closedPositions, Budget account) {
    budget = account;
    closed = closedPositions;
    for (int position : closed) {
      int slot = tiling.slot(position);
      passable[slot >>> 6] &= ~(1L << slot);
      reset(slot >>> 6);
    }
    makeRoom(starts.length);
    int listed = 0;
    for (int start : starts) {
      int slot = tiling.slot(start);
      listed = offer(slot >>> 6, 1L << slot, listed);
    }
    depth = 0;
    settle(listed);
  }

  /** Moves on to the next layer, which is empty if there is none within the depth limit. */
  void advance() {
    makeRoom((long) size * MOST_OFFERS_PER_TILE);
    settle(depth < budget.maxDepth() ? tiling.spread(this) : 0);
    depth++;
  }

  /**
   * Adds those of these cells that are unseen to the next layer. Whether there are any is hard to
   * predict, so it does not branch: the tile is always written down, and counted only if it is new.
   *
   * @param listed how many tiles have gained cells so far
   * @return that number now
   */
  int offer(int tile, long cells, int listed) {
    long before = unseen[2 * tile];
    long gainedEarlier = before ^ unseen[2 * tile + 1];
    long gained = before & cells;
    unseen[2 * tile] = before ^ gained;
    gaining[listed] = tile;
    // Only zero has 64 leading zeros.
    return listed
        + ((Long.numberOfLeadingZeros(gainedEarlier) & ~Long.numberOfLeadingZeros(gained)) >>> 6);
  }

  /** As {@link #offer}, for a tile that has had no offer in this layer. */
  int offerFirst(int tile, long cells, int listed) {
    long gained = unseen[2 * tile] & cells;
    unseen[2 * tile] ^= gained;
    gaining[listed] = tile;
    return listed + (int) ((gained | -gained) >>> 63);
  }

  /** As {@link #offer}, for cells that are seldom unseen. */
  int offerRarely(int tile, long cells, int listed) {
    return (unseen[2 * tile] & cells) == 0 ? listed : offer(tile, cells, listed);
  }

  private void makeRoom(long offers) {
    int needed = (int) Math.min(offers, passable.length) + 1;
    if (gaining.length < needed) {
      int length = Math.max(needed, 2 * gaining.length);
      Memory.reserve(2L * length * Long.BYTES, "the search");
      gaining = new int[length];
      tiles = Arrays.copyOf(tiles, length);
      fronts = Arrays.copyOf(fronts, length);
    }
  }

  /** Makes the cells gained the current layer. */
  private void settle(int listed) {
    int[] layer = gaining;
    gaining = tiles;
    tiles = layer;
    size = listed;
    cellCount = collectFronts();
    int noted = Math.min(listed, touched.length - touchedCount);
    System.arraycopy(layer, 0, touched, touchedCount, noted);
    touchedCount += noted;
    unpaid += cellCount;
    if (unpaid >= CELLS_PER_PAYMENT) {
      pay();
    }
  }

  private int collectFronts() {
    int cells = 0;
    for (int at = 0; at < size; at++) {
      int word = 2 * tiles[at];
      long front = unseen[word] ^ unseen[word + 1];
      unseen[word + 1] = unseen[word];
      fronts[at] = front;
      cells += Long.bitCount(front);
    }
    return cells;
  }

  private void pay() {
    budget.spend(unpaid);
    unpaid = 0;
  }

  /**
   * Reports the last cells to the budget, and resets the search. {@code alsoReset} gets every tile
   * that it reached, and maybe others.
   */
  void end(IntConsumer alsoReset) {
    pay();
    boolean isListed = touchedCount < touched.length;
    for (int at = 0, count = isListed ? touchedCount : passable.length; at < count; at++) {
      int tile = isListed ? touched[at] : at;
      reset(tile);
      alsoReset.accept(tile);
    }
    touchedCount = 0;
    for (int position : closed) {
      reload(tiling.slot(position) >>> 6);
    }
  }

  private void reset(int tile) {
    unseen[2 * tile] = passable[tile];
    unseen[2 * tile + 1] = passable[tile];
  }

  /** Whether the cell in this slot lies in the current layer or an earlier one. */
  boolean hasReached(int slot) {
    return ((passable[slot >>> 6] ^ unseen[2 * (slot >>> 6)]) & (1L << slot)) != 0;
  }

  /** The positions of the current layer, in ascending order. */
  int[] positions() {
    int[] positions = new int[cellCount];
    int count = 0;
    for (int at = 0; at < size; at++) {
      for (long rest = fronts[at]; rest != 0; rest &= rest - 1) {
        positions[count++] =
            tiling.position(tiles[at] * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
    Arrays.sort(positions);
    return positions;
  }

  boolean hasLayer() {
    return size > 0;
  }

  int depth() {
    return depth;
  }

  int cellCount() {
    return cellCount;
  }

  /** The number of tiles in the current layer. */
  int size() {
    return size;
  }

  int[] tiles() {
    return tiles;
  }

  long[] fronts() {
    return fronts;
  }

  /** The cells of each tile that are open in this search. */
  long[] passable() {
    return passable;
  }

  /** Takes over a change of the tiling's open cells. */
  void reload(int tile) {
    passable[tile] = tiling.open[tile];
    reset(tile);
  }
}
