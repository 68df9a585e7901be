package dev.breadth.kernel.packed;

import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * The states at one depth, in no particular order. A narrow layer is one list; a wide one is split
 * into a list for each {@linkplain LongSet#partOf part}.
 */
final class Layer {
  private static final int STRIDE = 389; // Odd, so every part gets a turn.

  private LongList[] parts = {new LongList()};

  /** The list of a layer that is not split. */
  LongList whole() {
    return parts[0];
  }

  LongList part(int index) {
    return parts[index];
  }

  boolean isSplit() {
    return parts.length > 1;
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
    if (!isSplit()) {
      LongList whole = whole();
      parts = LongList.many(LongSet.PARTS);
      for (int index = 0; index < whole.size(); index++) {
        parts[LongSet.partOf(whole.get(index))].add(whole.get(index));
      }
    }
  }

  void join() {
    if (isSplit()) {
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

  /** Adds to {@code common} the states that two split layers share, in no particular order. */
  void intersect(Layer other, int threads, LongList common) {
    LongSet[] tables = new LongSet[threads];
    Arrays.setAll(tables, member -> new LongSet());
    forEachPart(
        threads,
        (member, part) -> intersect(parts[part], other.parts[part], tables[member], common));
  }

  private static void intersect(LongList probes, LongList held, LongSet table, LongList common) {
    table.reset(held.size());
    table.addAll(held);
    for (int index = 0, size = probes.size(); index < size; index++) {
      if (table.contains(probes.get(index))) {
        synchronized (common) {
          common.add(probes.get(index));
        }
      }
    }
  }

  /** Shares out the parts. Neighbors' lists may share a cache line, so they are taken far apart. */
  static void forEachPart(int threads, Team.Task task) {
    Team.forEach(
        threads, LongSet.PARTS, (member, turn) -> task.run(member, turn * STRIDE % LongSet.PARTS));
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
