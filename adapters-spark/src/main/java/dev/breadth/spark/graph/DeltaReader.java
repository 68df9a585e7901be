package dev.breadth.spark.graph;

/** Reads what a {@link DeltaWriter} wrote. */
final class DeltaReader {
  private final byte[] bytes;
  private final int end;
  private int at;
  private long lastId;

  DeltaReader(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  DeltaReader(byte[] bytes, int begin, int end) {
    this.bytes = bytes;
    this.at = begin;
    this.end = end;
  }

  boolean hasNext() {
    return at < end;
  }

  long id() {
    lastId += number();
    return lastId;
  }

  long number() {
    long bits = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[at++];
      bits |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (bits >>> 1) ^ -(bits & 1);
      }
    }
  }
}
