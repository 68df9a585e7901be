package dev.breadth.cleaner.tour;

import java.util.Arrays;

/** A list of {@code int}s, in no order that removal keeps. */
final class IntList {
  private int[] items = new int[8];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return items[index];
  }

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  int removeLast() {
    return items[--size];
  }

  /** Removes one occurrence of an item that is there. */
  void remove(int item) {
    int index = size - 1;
    while (items[index] != item) {
      index--;
    }
    items[index] = items[--size];
  }

  void clear() {
    size = 0;
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
