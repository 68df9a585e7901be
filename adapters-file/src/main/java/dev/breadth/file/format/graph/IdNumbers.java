package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.EdgeList;
import dev.breadth.domain.graph.EdgeWriter;
import dev.breadth.domain.graph.Graph;
import dev.breadth.kernel.collection.LongIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Numbers the ids of vertices in the order in which they are first added. */
final class IdNumbers {
  /** The direct table may have so many entries for each id, which bounds what gaps waste. */
  private static final int MOST_ENTRIES_PER_ID = 16;

  /** Only lends its keys, which it finds with no object for a name. */
  private final EdgeWriter keys = EdgeList.named().writer();

  private final LongIndex numbers = new LongIndex(OptionalLong.empty());

  /**
   * For each small key, its number plus one, or 0 if that is yet to be looked up. Hashing small ids
   * would take half the time of reading them.
   */
  private int[] direct = {};

  /** The ids by their numbers, but null for one that is its own key and so needs no string. */
  private final List<@Nullable String> texts = new ArrayList<>();

  /** The first so many ids count up by one from {@code firstKey}, and so need no table at all. */
  private int consecutive;

  private int firstKey;

  int size() {
    return texts.size();
  }

  String id(int number) {
    String text = texts.get(number);
    return text != null ? text : Long.toString(numbers.get(number));
  }

  /**
   * The number of the id in the first {@code length} bytes, which is added if it is new.
   *
   * @throws BadInputException if it is too long, or is no text
   */
  int add(byte[] id, int length) {
    int key = keys.key(id, 0, length);
    if (key >= firstKey && key - firstKey < consecutive) {
      return key - firstKey;
    }
    return key < direct.length && direct[key] > 0 ? direct[key] - 1 : lookUp(key, id, length);
  }

  private int lookUp(int key, byte[] id, int length) {
    int number = numbers.add(key);
    if (number == size()) {
      firstKey = number == 0 ? key : firstKey;
      consecutive += number == consecutive && key - firstKey == number ? 1 : 0;
      texts.add(key < Graph.MOST_VERTICES ? null : new String(id, 0, length, UTF_8));
    }
    if (key >= direct.length && key < Graph.MOST_VERTICES && key / MOST_ENTRIES_PER_ID < number) {
      direct = Arrays.copyOf(direct, key + key / 2 + 1);
    }
    if (key < direct.length) {
      direct[key] = number + 1;
    }
    return number;
  }
}
