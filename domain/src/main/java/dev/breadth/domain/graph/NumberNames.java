package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Objects;

/** Names that are all small whole numbers. An unbroken range of them takes no memory. */
final class NumberNames implements Names {
  private static final int MOST_DIGITS = 10;

  private final int first;
  private final int size;
  private final int[] numbers; // empty for a range

  NumberNames(int first, int size) {
    this.first = first;
    this.size = size;
    this.numbers = new int[0];
  }

  NumberNames(int[] ascending) {
    this.first = 0;
    this.size = ascending.length;
    this.numbers = ascending;
  }

  /** The number that these bytes spell with no sign and no leading zero, or else -1. */
  static long parse(byte[] bytes, int begin, int end) {
    int length = end - begin;
    if (length == 0 || length > MOST_DIGITS || (length > 1 && bytes[begin] == '0')) {
      return -1;
    }
    long number = 0;
    for (int at = begin; at < end; at++) {
      int digit = bytes[at] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      number = 10 * number + digit;
    }
    return number;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public String name(int vertex) {
    Objects.checkIndex(vertex, size);
    return Integer.toString(numbers.length == 0 ? first + vertex : numbers[vertex]);
  }

  @Override
  public boolean areAllIntegers() {
    return true;
  }

  @Override
  public int find(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    long number = parse(bytes, 0, bytes.length);
    if (number < first || number > Integer.MAX_VALUE) {
      return -1;
    }
    if (numbers.length == 0) {
      return number - first < size ? (int) number - first : -1;
    }
    return Math.max(-1, Arrays.binarySearch(numbers, (int) number));
  }
}
