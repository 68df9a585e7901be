package dev.breadth.cli.judge;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** The reading and the plain search that contestants share. None of it is the product's. */
class Textbook {
  final Mistake mistake;
  private final java.util.StringTokenizer words;
  int[] depth = {};
  int[] previous = {};
  final List<Integer> order = new ArrayList<>();

  Textbook(String input, Mistake mistake) {
    this.words = new java.util.StringTokenizer(input);
    this.mistake = mistake;
  }

  String word() {
    return words.nextToken();
  }

  int number() {
    return Integer.parseInt(word());
  }

  /** Fails as an array would that has no room for the limit. */
  int sized(int size, int limit) {
    return Objects.checkIndex(size, mistake == Mistake.ARRAY_ONE_SHORT ? limit : limit + 1);
  }

  void reset(int states) {
    depth = new int[states];
    previous = new int[states];
    Arrays.fill(depth, -1);
  }

  /** Goes on from the states not seen yet. {@code next} gives a negative number for no move. */
  void search(IntFunction<int[]> next, int... starts) {
    order.clear();
    Deque<Integer> queue = new ArrayDeque<>();
    for (int start : starts) {
      depth[start] = 0;
      queue.add(start);
    }
    while (!queue.isEmpty()) {
      int state = mistake == Mistake.DEPTH_FIRST ? queue.removeLast() : queue.removeFirst();
      order.add(state);
      for (int following : next.apply(state)) {
        if (following >= 0 && following < depth.length && depth[following] < 0) {
          depth[following] = depth[state] + 1;
          previous[following] = state;
          queue.add(following);
        }
      }
    }
  }

  List<Integer> routeTo(int state) {
    List<Integer> route = new ArrayList<>(List.of(state));
    for (int at = state; depth[at] > 0; at = previous[at]) {
      route.add(previous[at]);
    }
    Collections.reverse(route);
    return route;
  }

  static String spaced(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(joining(" "));
  }
}
