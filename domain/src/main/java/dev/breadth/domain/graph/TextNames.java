package dev.breadth.domain.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.kernel.parallel.Team;
import dev.breadth.kernel.text.NameOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Names of any kind, as UTF-8 in a few large pages. A place tells where one lies: its page, its
 * first byte and its length, packed in a {@code long}.
 */
final class TextNames implements Names {
  private static final int FEW_NAMES = 1 << 14;

  private final byte[][] pages;
  private final long[] places;
  private final NameOrder order;

  private TextNames(byte[][] pages, long[] places, NameOrder order) {
    this.pages = pages;
    this.places = places;
    this.order = order;
  }

  static long place(int page, int begin, int length) {
    return (long) page << 48 | (long) length << 32 | begin;
  }

  /** Puts {@code places} in the order of their names, which must all differ. */
  static TextNames sort(byte[][] pages, long[] places, int threads) {
    boolean allIntegers = true;
    for (int at = 0; at < places.length && allIntegers; at++) {
      long place = places[at];
      allIntegers = NameOrder.isInteger(pages[page(place)], begin(place), end(place));
    }
    TextNames names =
        new TextNames(pages, places, allIntegers ? NameOrder.NUMERIC : NameOrder.CODE_POINT);
    names.sort(threads);
    return names;
  }

  static int page(long place) {
    return (int) (place >>> 48);
  }

  static int begin(long place) {
    return (int) place;
  }

  private static int end(long place) {
    return begin(place) + (char) (place >>> 32);
  }

  /** Names that agree in the digits before {@code depth}. */
  private record Tie(int begin, int end, int depth) {}

  /** Sorts by one digit at a time, packed above an index, so that no comparison reads a name. */
  private void sort(int threads) {
    long[] unsorted = places.clone();
    long[] keys = places;
    Arrays.setAll(keys, index -> index);
    Deque<Tie> ties = new ArrayDeque<>(List.of(new Tie(0, keys.length, 0)));
    while (ties.size() == 1) {
      split(ties.pop(), unsorted, keys, ties);
    }
    List<Tie> parts = List.copyOf(ties);
    Team.forEach(
        keys.length < FEW_NAMES ? 1 : threads,
        parts.size(),
        (_, part) -> {
          Deque<Tie> own = new ArrayDeque<>(List.of(parts.get(part)));
          while (!own.isEmpty()) {
            split(own.pop(), unsorted, keys, own);
          }
        });
    Arrays.setAll(places, vertex -> unsorted[(int) keys[vertex] & Integer.MAX_VALUE]);
  }

  private void split(Tie tie, long[] unsorted, long[] keys, Deque<Tie> ties) {
    for (int at = tie.begin(); at < tie.end(); at++) {
      int index = (int) keys[at] & Integer.MAX_VALUE;
      keys[at] = digit(unsorted[index], tie.depth()) << 31 | index;
    }
    Arrays.sort(keys, tie.begin(), tie.end());
    int begin = tie.begin();
    for (int end = begin + 1; end <= tie.end(); end++) {
      if (end == tie.end() || keys[end] >>> 31 != keys[begin] >>> 31) {
        if (end - begin > 1) {
          ties.push(new Tie(begin, end, tie.depth() + 1));
        }
        begin = end;
      }
    }
  }

  private long digit(long place, int depth) {
    return order.digit(pages[page(place)], begin(place), end(place), depth);
  }

  @Override
  public int size() {
    return places.length;
  }

  @Override
  public String name(int vertex) {
    long place = places[vertex];
    return new String(pages[page(place)], begin(place), end(place) - begin(place), UTF_8);
  }

  @Override
  public boolean areAllIntegers() {
    return order == NameOrder.NUMERIC;
  }

  @Override
  public int find(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    if (order == NameOrder.NUMERIC && !NameOrder.isInteger(bytes, 0, bytes.length)) {
      return -1;
    }
    int low = 0;
    int high = places.length - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      long place = places[middle];
      int sign = order.compare(pages[page(place)], begin(place), end(place), bytes);
      if (sign == 0) {
        return middle;
      }
      if (sign < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }
}
