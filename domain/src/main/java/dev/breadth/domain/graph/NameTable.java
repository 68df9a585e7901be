package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;

/**
 * Gives each distinct name a small id, for many threads at once and with no object for a name.
 *
 * <p>The hash picks one of 64 shards. A shard's {@code page} holds records of id, length and bytes;
 * its {@code slots} are an open-addressing table of hash and record position. Nearly every look-up
 * finds its name, and takes no lock; a new name locks one shard. Ids depend on timing, so they are
 * traded for ranks before anyone sees them.
 */
final class NameTable {
  private static final int SHARD_BITS = 6;
  private static final int SHARDS = 1 << SHARD_BITS;
  private static final int MOST_IN_SHARD = Graph.MOST_VERTICES / SHARDS;
  private static final int HEADER = 8;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final Shard[] shards = new Shard[SHARDS];

  NameTable() {
    Arrays.setAll(shards, Shard::new);
  }

  /** The id of a name, below {@link Graph#MOST_VERTICES}. */
  int intern(byte[] bytes, int begin, int end) {
    return intern(hash(bytes, begin, end), bytes, begin, end);
  }

  int intern(long hash, byte[] bytes, int begin, int end) {
    Shard shard = shardOf(hash);
    int id = shard.find((int) hash, bytes, begin, end);
    return id >= 0 ? id : shard.add((int) hash, bytes, begin, end);
  }

  private Shard shardOf(long hash) {
    return shards[(int) (hash >>> -SHARD_BITS)];
  }

  /**
   * Draws the slots of these hashes into the cache, then their records. The result means nothing.
   */
  long fetch(long[] hashes, int count) {
    long sum = 0;
    for (int at = 0; at < count; at++) {
      long[] slots = shardOf(hashes[at]).slots;
      sum += slots[(int) hashes[at] & (slots.length - 1)];
    }
    for (int at = 0; at < count; at++) {
      sum += shardOf(hashes[at]).fetchRecord((int) hashes[at]);
    }
    return sum;
  }

  static long hash(byte[] bytes, int begin, int end) {
    long hash = GOLDEN * (end - begin);
    int at = begin;
    for (; at + Long.BYTES <= end; at += Long.BYTES) {
      hash = mix(hash ^ (long) WORD.get(bytes, at));
    }
    return mix(mix(hash ^ tail(bytes, at, end)));
  }

  /** For names of usual length, this takes half the time of {@link Arrays#equals}. */
  static boolean areEqual(
      byte[] one, int begin, int end, byte[] other, int otherBegin, int otherEnd) {
    int length = end - begin;
    if (length != otherEnd - otherBegin) {
      return false;
    }
    if (length < Long.BYTES) {
      return tail(one, begin, end) == tail(other, otherBegin, otherEnd);
    }
    long difference =
        (long) WORD.get(one, end - Long.BYTES) ^ (long) WORD.get(other, otherEnd - Long.BYTES);
    for (int at = 0; at < length - Long.BYTES && difference == 0; at += Long.BYTES) {
      difference = (long) WORD.get(one, begin + at) ^ (long) WORD.get(other, otherBegin + at);
    }
    return difference == 0;
  }

  private static long tail(byte[] bytes, int begin, int end) {
    if (begin + Long.BYTES <= bytes.length) {
      return (long) WORD.get(bytes, begin) & ((1L << (8 * (end - begin))) - 1);
    }
    long tail = 0;
    for (int at = end - 1; at >= begin; at--) {
      tail = tail << 8 | (bytes[at] & 0xFF);
    }
    return tail;
  }

  private static long mix(long value) {
    long product = value * GOLDEN;
    return product ^ (product >>> 32);
  }

  /** One more than the greatest id. */
  int idBound() {
    return SHARDS * Arrays.stream(shards).mapToInt(shard -> shard.size).max().orElse(0);
  }

  /** Sorts the names, and writes the rank of each into {@code ranks} at its id. */
  Names sort(int[] ranks, int threads) {
    int size = Arrays.stream(shards).mapToInt(shard -> shard.size).sum();
    Memory.reserve(2L * Long.BYTES * size, "sorting the names of the vertices");
    byte[][] pages = new byte[SHARDS][];
    long[] places = new long[size];
    int count = 0;
    for (Shard shard : shards) {
      byte[] page = shard.page;
      pages[shard.number] = page;
      for (int record = HEADER; record < shard.used; record += HEADER + length(page, record)) {
        places[count++] = TextNames.place(shard.number, record + HEADER, length(page, record));
      }
    }
    Names names = TextNames.sort(pages, places, threads);
    for (int rank = 0; rank < size; rank++) {
      long place = places[rank];
      ranks[id(pages[TextNames.page(place)], TextNames.begin(place) - HEADER)] = rank;
    }
    return names;
  }

  private static int id(byte[] page, int record) {
    return (int) (long) WORD.get(page, record);
  }

  private static int length(byte[] page, int record) {
    return (int) ((long) WORD.get(page, record) >>> 32);
  }

  private static void requireName(byte[] bytes, int begin, int end) {
    if (end - begin > Names.LONGEST_NAME) {
      throw new BadInputException(
          "a name is longer than the limit of " + Names.LONGEST_NAME + " bytes; shorten it");
    }
    int at = begin;
    while (at < end && bytes[at] > 0) {
      at++;
    }
    if (at < end && !isText(bytes, at, end)) {
      throw new BadInputException(BadInputException.NOT_TEXT, new CharacterCodingException());
    }
  }

  private static boolean isText(byte[] bytes, int begin, int end) {
    try {
      ByteBuffer name = ByteBuffer.wrap(bytes, begin, end - begin);
      return UTF_8.newDecoder().decode(name).toString().indexOf('\0') < 0;
    } catch (CharacterCodingException malformed) {
      return false;
    }
  }

  private static final class Shard {
    private final int number;
    private volatile long[] slots = new long[16];
    private volatile byte[] page = new byte[128];
    private int used = HEADER; // No record lies at 0, so a slot of 0 is free.
    private int size;

    Shard(int number) {
      this.number = number;
    }

    int fetchRecord(int hash) {
      long[] table = slots;
      for (int at = hash; ; at++) {
        long slot = (long) SLOT.getAcquire(table, at & (table.length - 1));
        if (slot == 0 || (int) (slot >>> 32) == hash) {
          byte[] records = page;
          return records[(int) slot]
              + records[Math.min((int) slot + 3 * HEADER, records.length - 1)];
        }
      }
    }

    int find(int hash, byte[] bytes, int begin, int end) {
      long[] table = slots;
      for (int at = hash; ; at++) {
        long slot = (long) SLOT.getAcquire(table, at & (table.length - 1));
        if (slot == 0) {
          return -1;
        }
        if ((int) (slot >>> 32) == hash) {
          byte[] records = page; // Read after the slot, it is sure to hold the record.
          int name = (int) slot + HEADER;
          if (areEqual(records, name, name + length(records, (int) slot), bytes, begin, end)) {
            return id(records, (int) slot);
          }
        }
      }
    }

    synchronized int add(int hash, byte[] bytes, int begin, int end) {
      int known = find(hash, bytes, begin, end);
      if (known >= 0) {
        return known;
      }
      requireName(bytes, begin, end);
      int length = end - begin;
      makeRoom(HEADER + length);
      int id = size++ << SHARD_BITS | number;
      WORD.set(page, used, (long) length << 32 | id);
      System.arraycopy(bytes, begin, page, used + HEADER, length);
      insert(slots, (long) hash << 32 | used);
      used += HEADER + length;
      return id;
    }

    private void makeRoom(int bytes) {
      long needed = (long) used + bytes;
      if (size == MOST_IN_SHARD || needed > Memory.MAX_ARRAY_LENGTH) {
        throw new LimitException("the graph has more names than can be held; use a part of it");
      }
      if (needed > page.length) {
        int length = (int) Math.min(needed * 3 / 2, Memory.MAX_ARRAY_LENGTH);
        Memory.reserve(length, "the names of the vertices");
        byte[] longer = Arrays.copyOf(page, length);
        page = longer;
      }
      if (3L * size > 2L * slots.length) {
        Memory.reserve(2L * Long.BYTES * slots.length, "the names of the vertices");
        long[] larger = new long[2 * slots.length];
        for (long slot : slots) {
          if (slot != 0) {
            insert(larger, slot);
          }
        }
        slots = larger;
      }
    }

    private static void insert(long[] table, long slot) {
      int at = (int) (slot >>> 32) & (table.length - 1);
      while (table[at] != 0) {
        at = (at + 1) & (table.length - 1);
      }
      SLOT.setRelease(table, at, slot);
    }
  }
}
