package dev.breadth.file.format.graph.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.kernel.text.ShortDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The text of a batch of cells, end to end in UTF-8. It spells the commonest values without making
 * an object.
 */
final class CellText {

  private byte[] bytes = new byte[1 << 16];
  private int size;

  byte[] bytes() {
    return bytes;
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  private void makeRoom(int count) {
    long needed = (long) size + count;
    if (needed > bytes.length) {
      if (needed > Memory.MAX_ARRAY_LENGTH / 2) {
        throw new LimitException(
            "the cells of a few thousand rows are longer than the limit of 1 GB; leave out the long columns");
      }
      bytes = Arrays.copyOf(bytes, 2 * (int) needed);
    }
  }

  CellText add(ByteBuffer text) {
    int length = text.remaining();
    makeRoom(length);
    text.get(text.position(), bytes, size, length);
    size += length;
    return this;
  }

  CellText add(String text) {
    return add(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  CellText add(char ascii) {
    makeRoom(1);
    bytes[size++] = (byte) ascii;
    return this;
  }

  /** Adds the last so many digits of a number from 0. */
  CellText digits(long number, int count) {
    makeRoom(count);
    long rest = number;
    for (int at = size + count - 1; at >= size; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    size += count;
    return this;
  }

  /** Adds a {@link ShortDecimal}. */
  void number(long number) {
    makeRoom(ShortDecimal.LONGEST);
    size = ShortDecimal.spell(number, bytes, size);
  }

  /** Adds a point and so many decimals, but for the zeros at their end. */
  CellText fraction(long units, int decimals) {
    if (units != 0) {
      add('.').digits(units, decimals);
      while (bytes[size - 1] == '0') {
        size--;
      }
    }
    return this;
  }
}
