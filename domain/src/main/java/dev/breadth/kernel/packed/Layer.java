package dev.breadth.kernel.packed;

import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;

/**
 * The states at one depth, in no particular order. A narrow layer is one list; a wide one is split
 * into a list for each {@linkplain PackedSet#partOf part}.
 */
final class Layer {
  private static final int STRIDE = 389; // Odd, so every part gets a turn.

  private final int width;
  private PackedList[] parts;

  Layer(int width) {
    this.width = width;
    this.parts = PackedList.many(1, width);
  }

  /** The list of a layer that is not split. */
  PackedList whole() {
    return parts[0];
  }

  PackedList part(int index) {
    return parts[index];
  }

  boolean isSplit() {
    return parts.length > 1;
  }

  long size() {
    long size = 0;
    for (PackedList part : parts) {
      size += part.size();
    }
    return size;
  }

  /** Some state of a layer that is not empty. */
  <S> S any(PackedSpace<S> space) {
    int part = 0;
    while (parts[part].size() == 0) {
      part++;
    }
    return space.unpack(parts[part].page(0), 0);
  }

  void forEach(PackedSet.Visitor visitor) {
    for (PackedList part : parts) {
      part.forEach(visitor);
    }
  }

  void clear() {
    for (PackedList part : parts) {
      part.clear();
    }
  }

  void split() {
    if (!isSplit()) {
      PackedList whole = whole();
      parts = PackedList.many(PackedSet.PARTS, width);
      whole.forEach((words, at) -> parts[PackedSet.partOf(words, at, width)].add(words, at));
    }
  }

  void join() {
    if (isSplit()) {
      PackedList whole = new PackedList(width);
      copyTo(whole);
      parts = new PackedList[] {whole};
    }
  }

  void copyTo(PackedList list) {
    for (PackedList part : parts) {
      list.addAll(part);
    }
  }

  void copyTo(PackedSet set) {
    for (PackedList part : parts) {
      set.addAll(part);
    }
  }

  /** Adds to {@code common} the states that two split layers share, in no particular order. */
  void intersect(Layer other, int threads, PackedList common) {
    PackedSet[] tables = new PackedSet[threads];
    Arrays.setAll(tables, _ -> new PackedSet(width));
    forEachPart(
        threads,
        (member, part) -> intersect(parts[part], other.parts[part], tables[member], common));
  }

  private static void intersect(
      PackedList probes, PackedList held, PackedSet table, PackedList common) {
    table.reset(held.size());
    table.addAll(held);
    for (int index = 0, size = probes.size(); index < size; index++) {
      if (table.contains(probes.page(index), probes.offset(index))) {
        synchronized (common) {
          common.add(probes.page(index), probes.offset(index));
        }
      }
    }
  }

  /** Shares out the parts. Neighbors' lists may share a cache line, so they are taken far apart. */
  static void forEachPart(int threads, Team.Task task) {
    Team.forEach(
        threads,
        PackedSet.PARTS,
        (member, turn) -> task.run(member, turn * STRIDE % PackedSet.PARTS));
  }

  /** Adds the states that pass {@code test} to {@code chosen}. */
  void select(PackedSpace.Test test, PackedList chosen) {
    for (PackedList part : parts) {
      for (int index = 0, size = part.size(); index < size; index++) {
        if (test.test(part.page(index), part.offset(index))) {
          chosen.add(part.page(index), part.offset(index));
        }
      }
    }
  }
}
