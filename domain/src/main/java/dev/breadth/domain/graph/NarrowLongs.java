package dev.breadth.domain.graph;

import dev.breadth.domain.budget.Memory;
import org.jspecify.annotations.Nullable;

/**
 * Whole numbers from 0, such as costs, cells or offsets, held in the narrowest type that has room
 * for the greatest. Do not change those of a graph.
 */
public final class NarrowLongs {
  private final byte @Nullable [] bytes;
  private final char @Nullable [] chars;
  private final int @Nullable [] ints;
  private final long[] longs;
  private final long greatest;

  /** Room for {@code size} values from 0 to {@code greatest}. */
  NarrowLongs(int size, long greatest) {
    int width = widthFor(greatest);
    Memory.reserve((long) width * size, "the costs or cells of the graph");
    this.greatest = greatest;
    this.bytes = width == Byte.BYTES ? new byte[size] : null;
    this.chars = width == Character.BYTES ? new char[size] : null;
    this.ints = width == Integer.BYTES ? new int[size] : null;
    this.longs = new long[width == Long.BYTES ? size : 0];
  }

  /** The first {@code size} of these values, which are from 0. */
  static NarrowLongs of(long[] values, int size) {
    long bits = 0;
    for (int at = 0; at < size; at++) {
      bits |= values[at];
    }
    NarrowLongs narrow = new NarrowLongs(size, bits);
    for (int at = 0; bits != 0 && at < size; at++) {
      narrow.set(at, values[at]);
    }
    return narrow;
  }

  static int widthFor(long greatest) {
    return greatest <= 0xFF
        ? Byte.BYTES
        : greatest <= 0xFFFF
            ? Character.BYTES
            : greatest <= Integer.MAX_VALUE ? Integer.BYTES : Long.BYTES;
  }

  /** A number that no value exceeds. */
  public long greatest() {
    return greatest;
  }

  public long get(int index) {
    if (bytes != null) {
      return bytes[index] & 0xFF;
    }
    if (chars != null) {
      return chars[index];
    }
    return ints != null ? ints[index] : longs[index];
  }

  void set(int index, long value) {
    if (bytes != null) {
      bytes[index] = (byte) value;
    } else if (chars != null) {
      chars[index] = (char) value;
    } else if (ints != null) {
      ints[index] = (int) value;
    } else {
      longs[index] = value;
    }
  }

  /** Copies a stretch into an array of the same {@link #greatest} value, which may be this one. */
  void copy(int begin, NarrowLongs to, int toBegin, int length) {
    System.arraycopy(storage(), begin, to.storage(), toBegin, length);
  }

  private Object storage() {
    return bytes != null ? bytes : chars != null ? chars : ints != null ? ints : longs;
  }
}
