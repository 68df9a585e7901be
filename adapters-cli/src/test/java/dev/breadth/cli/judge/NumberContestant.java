package dev.breadth.cli.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Programs for the problems on the number line and on graphs. Their ties differ from the product's.
 */
final class NumberContestant extends Textbook {
  NumberContestant(String input, Mistake mistake) {
    super(input, mistake);
  }

  private int[] chase(int x) {
    return new int[] {2 * x, x + 1, mistake == Mistake.NEVER_LEFT ? -1 : x - 1};
  }

  private int searchChase() {
    int from = sized(number(), 100_000);
    int to = sized(number(), 100_000);
    reset(2 * Math.max(from, to) + 2);
    search(this::chase, from);
    return to;
  }

  String fewest() {
    int to = searchChase();
    return "" + depth[to];
  }

  String listed() {
    int to = searchChase();
    return depth[to] + "\r\n" + spaced(routeTo(to)) + " \r\n";
  }

  String counted() {
    int to = searchChase();
    long[] ways = new long[depth.length];
    ways[order.getFirst()] = 1;
    for (int x : order) {
      IntStream next =
          IntStream.of(chase(x))
              .filter(y -> y >= 0 && y < depth.length && depth[y] == depth[x] + 1);
      (mistake == Mistake.SAME_MOVE_ONCE ? next.distinct() : next).forEach(y -> ways[y] += ways[x]);
    }
    return depth[to] + " " + ways[to];
  }

  String cheapest() {
    int from = sized(number(), 100_000);
    int to = sized(number(), 100_000);
    reset(2 * Math.max(from, to) + 2);
    depth[from] = 0;
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(from)); !queue.isEmpty(); ) {
      int x = queue.remove();
      for (int move = 2; move >= 0; move--) {
        int y = chase(x)[move];
        int cost = depth[x] + Math.min(move, 1);
        if (y >= 0
            && y < depth.length
            && (depth[y] < 0 || (cost < depth[y] && mistake != Mistake.PAID_FIRST))) {
          depth[y] = cost;
          (move == 0 ? (Consumer<Integer>) queue::addFirst : (Consumer<Integer>) queue::addLast)
              .accept(y);
        }
      }
    }
    return "" + depth[to];
  }

  String elevator() {
    reset(sized(number(), 1_000_000) + 1);
    int from = number();
    int to = number();
    int up = number();
    int down = mistake == Mistake.NEVER_DOWN ? 0 : number();
    search(
        x -> new int[] {x + up, x == down && mistake != Mistake.FLOOR_ZERO ? -1 : x - down}, from);
    return depth[to] < 0 ? "use the stairs" : "" + depth[to];
  }

  private IntFunction<int[]> edges(int vertices, int count) {
    List<List<Integer>> rows =
        Stream.<List<Integer>>generate(ArrayList::new).limit(vertices + 1L).toList();
    for (int edge = 0; edge < count; edge++) {
      int from = number();
      int to = number();
      rows.get(from).add(to);
      if (mistake != Mistake.ONE_WAY_EDGES) {
        rows.get(to).add(from);
      }
    }
    reset(vertices + 1);
    return vertex -> {
      IntStream row = rows.get(vertex).stream().mapToInt(Integer::intValue);
      return (mistake == Mistake.UNSORTED ? row : row.sorted()).toArray();
    };
  }

  String ranks() {
    int vertices = sized(number(), 100_000);
    int count = number();
    int root = number();
    search(edges(vertices, count), root);
    int[] ranks = new int[vertices];
    IntStream.range(0, order.size()).forEach(at -> ranks[order.get(at) - 1] = at + 1);
    return spaced(IntStream.of(ranks).boxed().toList());
  }

  String components() {
    int vertices = sized(number(), 1_000);
    IntFunction<int[]> next = edges(vertices, number());
    int count = 0;
    for (int vertex = 1; vertex <= vertices; vertex++) {
      if (depth[vertex] < 0) {
        search(next, vertex);
        count++;
      }
    }
    return "" + count;
  }

  String message() {
    int vertices = sized(number(), 100_000);
    IntFunction<int[]> next = edges(vertices, number());
    search(
        vertex -> IntStream.of(next.apply(vertex)).map(to -> -to).sorted().map(to -> -to).toArray(),
        1);
    return depth[vertices] < 0
        ? "IMPOSSIBLE"
        : (depth[vertices] + 1) + "\n" + spaced(routeTo(vertices));
  }
}
