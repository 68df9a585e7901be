package dev.breadth.domain.search.packed;

import java.util.function.LongPredicate;

/**
 * The states at one depth, in no particular order. A narrow layer is one list; a wide one is split
 * into a list for each {@linkplain LongSet#partOf part}.
 */
final class Layer {
  private LongList[] parts = {new LongList()};

  /** The list of a layer that is not split. */
  LongList whole() {
    return parts[0];
  }

  LongList part(int index) {
    return parts[index];
  }

  int partCount() {
    return parts.length;
  }

  long size() {
    long size = 0;
    for (LongList part : parts) {
      size += part.size();
    }
    return size;
  }

  /** Some state of a layer that is not empty. */
  long any() {
    int part = 0;
    while (parts[part].size() == 0) {
      part++;
    }
    return parts[part].get(0);
  }

  void clear() {
    for (LongList part : parts) {
      part.clear();
    }
  }

  void split() {
    if (parts.length == 1) {
      LongList whole = whole();
      parts = LongList.many(LongSet.PARTS);
      for (int index = 0; index < whole.size(); index++) {
        parts[LongSet.partOf(whole.get(index))].add(whole.get(index));
      }
    }
  }

  void join() {
    if (parts.length > 1) {
      LongList whole = new LongList();
      copyTo(whole);
      parts = new LongList[] {whole};
    }
  }

  void copyTo(LongList list) {
    for (LongList part : parts) {
      list.addAll(part);
    }
  }

  void copyTo(LongSet set) {
    for (LongList part : parts) {
      set.addAll(part);
    }
  }

  /** Adds the states that pass {@code test} to {@code chosen}. */
  void select(LongPredicate test, LongList chosen) {
    for (LongList part : parts) {
      for (int index = 0, size = part.size(); index < size; index++) {
        if (test.test(part.get(index))) {
          chosen.add(part.get(index));
        }
      }
    }
  }
}
