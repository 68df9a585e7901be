package dev.breadth.spark.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.UUID;
import java.util.function.IntFunction;

/** A list of names as UTF-8, end to end. */
final class PackedNames implements Serializable {
  private final byte[] text;
  private final int[] offsets;

  PackedNames(int size, IntFunction<byte[]> names) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    this.offsets = new int[size + 1];
    for (int at = 0; at < size; at++) {
      joined.writeBytes(names.apply(at));
      offsets[at + 1] = joined.size();
    }
    this.text = joined.toByteArray();
  }

  int size() {
    return offsets.length - 1;
  }

  byte[] bytes(int index) {
    return Arrays.copyOfRange(text, offsets[index], offsets[index + 1]);
  }

  String name(int index) {
    return new String(text, offsets[index], offsets[index + 1] - offsets[index], UTF_8);
  }

  /** A digest, since the usual hash of text is the same for Aa and BB. */
  long fingerprint() {
    return UUID.nameUUIDFromBytes(text).getLeastSignificantBits() + Arrays.hashCode(offsets);
  }
}
