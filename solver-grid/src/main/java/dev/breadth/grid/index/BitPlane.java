package dev.breadth.grid.index;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.kernel.hierarchy.Hierarchy;

/**
 * A floor's bits, upright or transposed, so that a scan along a row or a column reads 64 cells at a
 * time.
 *
 * <p>A <i>corner</i> is an open cell with a wall diagonally next to it and both cells between them
 * open. A route bends around it only when heading along one of the two diagonals:
 *
 * <pre>
 *   # .   rising: routes pass     . #   falling: routes pass
 *   . c   to the upper right      c .   to the lower right
 * </pre>
 */
final class BitPlane {
  private final long[] open;
  private final int stride;
  private final long[] risingStops;
  private final long[] fallingStops;

  private BitPlane(long[] open, int stride) {
    Memory.reserve(2L * open.length * Long.BYTES, Hierarchy.PURPOSE);
    this.open = open;
    this.stride = stride;
    this.risingStops = new long[open.length];
    this.fallingStops = new long[open.length];
    int rowWords = stride / Long.SIZE;
    for (int word = 0; word < open.length; word++) {
      risingStops[word] = stopsIn(word, -rowWords);
      fallingStops[word] = stopsIn(word, rowWords);
    }
  }

  static BitPlane upright(Floor floor) {
    return new BitPlane(floor.bits(), floor.stride());
  }

  static BitPlane transposed(Floor floor) {
    long[] bits = floor.bits();
    int rowWords = floor.stride() / Long.SIZE;
    int rows = floor.rows() + 2;
    int columnWords = Math.ceilDiv(rows, Long.SIZE);
    Memory.reserve((long) floor.stride() * columnWords * Long.BYTES, Hierarchy.PURPOSE);
    long[] flipped = new long[floor.stride() * columnWords];
    long[] block = new long[Long.SIZE];
    for (int down = 0; down < columnWords; down++) {
      for (int across = 0; across < rowWords; across++) {
        for (int line = 0, row = down * Long.SIZE; line < Long.SIZE; line++, row++) {
          block[line] = row < rows ? bits[row * rowWords + across] : 0;
        }
        transpose(block);
        for (int line = 0; line < Long.SIZE; line++) {
          flipped[(across * Long.SIZE + line) * columnWords + down] = block[line];
        }
      }
    }
    return new BitPlane(flipped, columnWords * Long.SIZE);
  }

  /** Swaps the off-diagonal quarters of ever smaller squares of a 64 by 64 matrix. */
  private static void transpose(long[] block) {
    long low = 0xFFFF_FFFFL;
    for (int half = 32; half > 0; half >>= 1, low ^= low << half) {
      for (int line = 0; line < Long.SIZE; line = (line + half + 1) & ~half) {
        long differing = ((block[line] >>> half) ^ block[line + half]) & low;
        block[line] ^= differing << half;
        block[line + half] ^= differing;
      }
    }
  }

  /**
   * Walls, and corners whose wall is to the left in the row at {@code offset}, or opposite that.
   */
  private long stopsIn(int word, int offset) {
    if (open[word] == 0) {
      return -1L;
    }
    return ~open[word]
        | (open[word + offset] & openToLeft(word) & ~openToLeft(word + offset))
        | (open[word - offset] & openToRight(word) & ~openToRight(word - offset));
  }

  private long openToLeft(int word) {
    return (open[word] << 1) | (word > 0 ? open[word - 1] >>> 63 : 0);
  }

  private long openToRight(int word) {
    return (open[word] >>> 1) | (word + 1 < open.length ? open[word + 1] << 63 : 0);
  }

  int stride() {
    return stride;
  }

  boolean isOpen(int index) {
    return isSet(open, index);
  }

  /** The walls, and the corners that a route with this heading can bend around. */
  long[] stops(int down, int right) {
    return down == right ? fallingStops : risingStops;
  }

  /** The corners of both kinds among the 64 cells of a word. */
  long cornersIn(int word) {
    return open[word] & (risingStops[word] | fallingStops[word]);
  }

  static boolean isSet(long[] bits, int index) {
    return (bits[index >>> 6] & (1L << index)) != 0;
  }

  /** The steps along a row to the next stop, or {@code limit} if that is fewer. */
  static int run(long[] stops, int index, int right, int limit) {
    int steps = 1;
    while (steps < limit) {
      int next = index + steps * right;
      long ahead = right > 0 ? stops[next >>> 6] >>> next : stops[next >>> 6] << ~next;
      if (ahead != 0) {
        int gap = right > 0 ? Long.numberOfTrailingZeros(ahead) : Long.numberOfLeadingZeros(ahead);
        return Math.min(limit, steps + gap);
      }
      steps += right > 0 ? Long.SIZE - (next & 63) : (next & 63) + 1;
    }
    return limit;
  }
}
