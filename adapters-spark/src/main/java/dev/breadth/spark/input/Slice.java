package dev.breadth.spark.input;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;

/** A range of the bytes of one file. It stands for the rows that begin in that range. */
final class Slice implements Serializable {
  /** The name for messages. */
  final String name;

  final String address;

  /** The columns that the file's folders stand for. */
  final LinkedHashMap<String, String> constants;

  final long fileSize;
  final long begin;
  final long end;

  Slice(
      String name,
      String address,
      Map<String, String> constants,
      long fileSize,
      long begin,
      long end) {
    this.name = name;
    this.address = address;
    this.constants = new LinkedHashMap<>(constants);
    this.fileSize = fileSize;
    this.begin = begin;
    this.end = end;
  }

  Slice range(long newBegin, long newEnd) {
    return new Slice(name, address, constants, fileSize, newBegin, newEnd);
  }

  boolean isWhole() {
    return begin == 0 && end == fileSize;
  }
}
