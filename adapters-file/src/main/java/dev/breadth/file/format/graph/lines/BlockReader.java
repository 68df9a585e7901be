package dev.breadth.file.format.graph.lines;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.spi.input.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream into blocks of whole lines, for one thread at a time. */
final class BlockReader {
  /** A block and the edges made of it fit in a core's own cache. */
  private static final int BLOCK_BYTES = 1 << 18;

  private final InputStream in;
  private Cut cut = Cut.AT_ANY_LINE;
  private byte[] carried = new byte[0];
  private int count;
  private long bytesRead;
  private boolean isAtEnd;

  /** Where a block may end. */
  @FunctionalInterface
  interface Cut {
    Cut AT_ANY_LINE = (bytes, end) -> Bytes.afterLastLine(bytes, 0, end, 0);

    /** The position after the last whole record before {@code end}, or 0 if there is none. */
    int last(byte[] bytes, int end);
  }

  BlockReader(InputStream in) {
    this.in = in;
  }

  /**
   * Takes back what is left of the latest block, and from there on cuts where {@code newCut} says.
   */
  void unread(Block latest, Cut newCut) {
    byte[] rest = Arrays.copyOfRange(latest.bytes, latest.at, latest.end + carried.length);
    System.arraycopy(carried, 0, rest, latest.end - latest.at, carried.length);
    carried = rest;
    cut = newCut;
    latest.at = latest.end;
  }

  boolean hasNext() {
    return !isAtEnd;
  }

  /** How many blocks have been read. */
  int count() {
    return count;
  }

  long bytesRead() {
    return bytesRead;
  }

  /** The next block, in the bytes of a {@code spent} one if they will do. */
  Block next(byte[] spent) throws IOException {
    int size = carried.length;
    int goal = Math.max(BLOCK_BYTES, size + BLOCK_BYTES / 2);
    byte[] bytes = withRoom(spent, goal);
    System.arraycopy(carried, 0, bytes, 0, size);
    while (true) {
      int read = in.readNBytes(bytes, size, goal - size);
      bytesRead += read;
      size += read;
      if (size < goal) {
        return last(bytes, size);
      }
      // A CR at the very end may be the first half of a line end.
      int end = cut.last(bytes, bytes[size - 1] == '\r' ? size - 1 : size);
      if (end > 0) {
        carried = Arrays.copyOfRange(bytes, end, size);
        return new Block(bytes, end, count++);
      }
      goal = longer(size);
      bytes = withRoom(bytes, goal);
    }
  }

  private Block last(byte[] bytes, int size) {
    isAtEnd = true;
    bytes[size] = '\n';
    boolean isEnded = size == 0 || bytes[size - 1] == '\n';
    return new Block(bytes, isEnded ? size : size + 1, count++);
  }

  private static int longer(int size) {
    if (size > Lines.LONGEST_LINE) {
      throw new BadInputException(
          "the line is longer than the limit of "
              + (Lines.LONGEST_LINE >> 20)
              + " MB; check the file's format, and that each quote is closed, or give --quotes no");
    }
    return Math.min(2 * size, Lines.LONGEST_LINE + 2);
  }

  private static byte[] withRoom(byte[] bytes, int size) {
    return bytes.length >= size + Bytes.PADDING
        ? bytes
        : Arrays.copyOf(bytes, size + Bytes.PADDING);
  }
}
