package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.kernel.collection.LongIndex;
import java.util.Arrays;
import java.util.OptionalLong;

/** Numbers the ids of vertices in the order in which they are first added. */
final class IdNumbers {
  /** The direct table may have so many entries for each id, which bounds what gaps waste. */
  private static final int MOST_ENTRIES_PER_ID = 16;

  /** Only lends its keys, which it finds with no object for a name. */
  private final EdgeWriter keys = EdgeList.named().writer();

  private final LongIndex numbers = new LongIndex(OptionalLong.empty());

  /**
   * For each small key, its number plus one, or 0 if that is yet to be looked up. Most files count
   * their ids up, and hashing those would take half the time of reading them.
   */
  private int[] direct = {};

  /**
   * The number of an id, which is added if it is new.
   *
   * @throws BadInputException if it is too long, or is no text
   */
  int add(String id) {
    int key = keys.key(id);
    if (key < direct.length && direct[key] > 0) {
      return direct[key] - 1;
    }
    int number = numbers.add(key);
    if (key >= direct.length && key < Graph.MOST_VERTICES && key / MOST_ENTRIES_PER_ID < number) {
      direct = Arrays.copyOf(direct, key + key / 2 + 1);
    }
    if (key < direct.length) {
      direct[key] = number + 1;
    }
    return number;
  }
}
