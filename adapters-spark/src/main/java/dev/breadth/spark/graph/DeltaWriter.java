package dev.breadth.spark.graph;

import java.util.Arrays;

/**
 * Writes numbers in 7 bits a byte. An id is written as its distance from the id before it, so
 * sorted ids take one to three bytes each.
 */
final class DeltaWriter {
  private static final int LONGEST_NUMBER = 10;

  private byte[] bytes = new byte[4 * LONGEST_NUMBER];
  private int size;
  private long lastId;

  DeltaWriter id(long id) {
    number(id - lastId);
    lastId = id;
    return this;
  }

  DeltaWriter number(long number) {
    if (size + LONGEST_NUMBER > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.addExact(size, size / 2));
    }
    long rest = (number << 1) ^ (number >> 63); // The sign goes into the lowest bit.
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  /** Gives the present position, at which a reader may then begin. */
  int restart() {
    lastId = 0;
    return size;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }
}
