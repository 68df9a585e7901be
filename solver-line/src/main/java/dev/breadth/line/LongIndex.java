package dev.breadth.line;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers positions in the order in which they are first added. */
final class LongIndex {
  private final Map<Long, Integer> indexes = new HashMap<>();
  private final List<Long> positions = new ArrayList<>();

  int add(long position) {
    if (indexes.putIfAbsent(position, positions.size()) == null) {
      positions.add(position);
    }
    return indexes.getOrDefault(position, -1);
  }

  long get(int index) {
    return positions.get(index);
  }

  int size() {
    return positions.size();
  }
}
