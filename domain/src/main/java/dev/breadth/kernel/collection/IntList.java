package dev.breadth.kernel.collection;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;

/**
 * A growing list of {@code int}s. Its array is open to kernels, so that they can append without a
 * branch.
 */
public final class IntList {
  private int[] values = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[index];
  }

  public int last() {
    return values[size - 1];
  }

  public void add(int value) {
    makeRoom(1)[size++] = value;
  }

  public int removeLast() {
    return values[--size];
  }

  /** Removes one occurrence of a value that is there; the last value takes its place. */
  public void swapOut(int value) {
    int index = size - 1;
    while (values[index] != value) {
      index--;
    }
    values[index] = removeLast();
  }

  public void clear() {
    size = 0;
  }

  /** The array whose first {@link #size} values are the list. Growing replaces it. */
  public int[] array() {
    return values;
  }

  /** The {@link #array}, grown if need be to take {@code extra} more values. */
  public int[] makeRoom(int extra) {
    if (extra > values.length - size) {
      grow(extra);
    }
    return values;
  }

  /** Makes the list the first so many values of its {@link #array}. */
  public void setSize(int count) {
    size = count;
  }

  private void grow(int extra) {
    long length =
        Math.min(Memory.MAX_ARRAY_LENGTH, Math.max(2L * size, (long) size + extra + size / 2));
    Memory.reserve(length * Integer.BYTES, "the search");
    values = Arrays.copyOf(values, (int) length);
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
