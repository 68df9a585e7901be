package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.parallel.Team;
import java.util.List;
import java.util.function.Consumer;

/**
 * Trades the keys in chunks for vertices, which are the ranks of their names.
 *
 * <p>Keys that are all small numbers need no hashing or sorting: a bitmap says which occur, and a
 * rank is a count of the bits before. Otherwise the numbers join the other names in the {@link
 * NameTable}, which sorts them.
 */
final class Numbering {
  /** Keys from here on are ids of the name table, plus this. */
  static final int FIRST_NAME_KEY = 1 << 30;

  private static final int FREE_BITS = 1 << 20;
  private static final int BITS_AN_ENTRY = 8;

  private final List<Chunk> chunks;
  private final int threads;

  Numbering(List<Chunk> chunks, int threads) {
    this.chunks = chunks;
    this.threads = threads;
  }

  Names apply(EdgeList list) {
    long affordableBits = FREE_BITS;
    int greatest = 0;
    for (Chunk chunk : chunks) {
      affordableBits += (long) BITS_AN_ENTRY * chunk.entries().length;
      greatest = Math.max(greatest, chunk.greatest());
    }
    if (greatest >= Math.min(affordableBits, FIRST_NAME_KEY)) {
      return byName(list.table());
    }
    return byNumber(mark(greatest, (int) Math.min(threads, affordableBits / (greatest + 1))));
  }

  private long[] mark(int greatest, int bitmaps) {
    long[][] seen = new long[bitmaps][greatest / Long.SIZE + 1];
    Team.forEach(
        bitmaps, chunks.size(), (member, index) -> mark(chunks.get(index).entries(), seen[member]));
    for (int other = 1; other < bitmaps; other++) {
      for (int word = 0; word < seen[0].length; word++) {
        seen[0][word] |= seen[other][word];
      }
    }
    return seen[0];
  }

  private static void mark(int[] entries, long[] seen) {
    for (int entry : entries) {
      int key = Chunk.key(entry);
      seen[key >>> 6] |= 1L << key;
    }
  }

  private Names byNumber(long[] seen) {
    int[] before = new int[seen.length];
    int count = 0;
    for (int word = 0; word < seen.length; word++) {
      before[word] = count;
      count += Long.bitCount(seen[word]);
    }
    int span = Long.SIZE * seen.length - Long.numberOfLeadingZeros(seen[seen.length - 1]);
    if (count == span) {
      return new NumberNames(0, count);
    }
    Memory.reserve((long) Integer.BYTES * count, "the names of the vertices");
    int[] numbers = new int[count];
    for (int word = 0; word < seen.length; word++) {
      list(word, seen[word], numbers, before[word]);
    }
    forEachChunk(chunk -> rank(chunk.entries(), seen, before));
    return span - numbers[0] == count
        ? new NumberNames(numbers[0], count)
        : new NumberNames(numbers);
  }

  private static void list(int word, long bits, int[] numbers, int begin) {
    int at = begin;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      numbers[at++] = Long.SIZE * word + Long.numberOfTrailingZeros(rest);
    }
  }

  private static void rank(int[] entries, long[] seen, int[] before) {
    for (int at = 0; at < entries.length; at++) {
      int key = Chunk.key(entries[at]);
      int rank = before[key >>> 6] + Long.bitCount(seen[key >>> 6] & ((1L << key) - 1));
      entries[at] = Chunk.withKey(entries[at], rank);
    }
  }

  private Names byName(NameTable table) {
    forEachChunk(chunk -> {
      if (chunk.least() < FIRST_NAME_KEY) {
        internNumbers(chunk.entries(), table);
      }
    });
    int[] ranks = new int[table.idBound()];
    Names names = table.sort(ranks, threads);
    forEachChunk(chunk -> rank(chunk.entries(), ranks));
    return names;
  }

  private static void internNumbers(int[] entries, NameTable table) {
    byte[] digits = new byte[2 * Long.BYTES];
    for (int at = 0; at < entries.length; at++) {
      int key = Chunk.key(entries[at]);
      if (key < FIRST_NAME_KEY) {
        int begin = digits.length;
        do {
          digits[--begin] = (byte) ('0' + key % 10);
          key /= 10;
        } while (key > 0);
        int id = table.intern(digits, begin, digits.length);
        entries[at] = Chunk.withKey(entries[at], FIRST_NAME_KEY + id);
      }
    }
  }

  private static void rank(int[] entries, int[] ranks) {
    for (int at = 0; at < entries.length; at++) {
      entries[at] = Chunk.withKey(entries[at], ranks[Chunk.key(entries[at]) - FIRST_NAME_KEY]);
    }
  }

  private void forEachChunk(Consumer<Chunk> action) {
    Team.forEach(threads, chunks.size(), (_, index) -> action.accept(chunks.get(index)));
  }
}
