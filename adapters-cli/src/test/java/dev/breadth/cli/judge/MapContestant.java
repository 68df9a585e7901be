package dev.breadth.cli.judge;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Programs for the problems on maps. A cell is its place among all cells, row by row. */
final class MapContestant extends Textbook {
  private int width;
  private String cells = "";

  MapContestant(String input, Mistake mistake) {
    super(input, mistake);
  }

  /** False at the closing {@code 0 0}. */
  private boolean read(boolean isWidthFirst, int limit, boolean isSpaced) {
    int first = sized(number(), limit);
    int second = sized(number(), limit);
    StringBuilder all = new StringBuilder();
    while (all.length() < first * second) {
      all.append(isSpaced ? word().replace("-1", "#") : word());
    }
    cells = all.toString();
    width = isWidthFirst != (mistake == Mistake.SWAPPED_AXES) ? first : second;
    reset(cells.length());
    return first > 0;
  }

  private int[] around(int cell) {
    boolean runsOn = mistake == Mistake.ROWS_RUN_ON;
    int right =
        mistake == Mistake.NEVER_RIGHT || (cell % width == width - 1 && !runsOn) ? -1 : cell + 1;
    int left = mistake == Mistake.NEVER_LEFT || (cell % width == 0 && !runsOn) ? -1 : cell - 1;
    int down = mistake == Mistake.NEVER_DOWN ? -1 : cell + width;
    int up = mistake == Mistake.NEVER_UP ? -1 : cell - width;
    int[] next = {right, left, down, up};
    Arrays.setAll(next, way -> next[way] < cells.length() ? next[way] : -1);
    return next;
  }

  /** The states next to a cell; {@code state} gives -1 for a cell that cannot be entered. */
  private int[] around(int cell, IntUnaryOperator state) {
    int[] next = around(cell);
    Arrays.setAll(next, way -> next[way] < 0 ? -1 : state.applyAsInt(next[way]));
    return next;
  }

  private void walk(char wall, int... starts) {
    search(cell -> around(cell, next -> cells.charAt(next) == wall ? -1 : next), starts);
  }

  private int[] showing(char symbol) {
    return IntStream.range(0, cells.length())
        .filter(cell -> cells.charAt(cell) == symbol)
        .toArray();
  }

  private int nearest(IntStream states) {
    return states.map(state -> depth[state]).filter(moves -> moves >= 0).min().orElse(-1);
  }

  String maze() {
    read(false, 100, false);
    walk('0', 0);
    return "" + (depth[cells.length() - 1] + 1);
  }

  String breaking() {
    read(false, 1_000, false);
    int area = cells.length();
    reset(2 * area);
    search(
        state ->
            around(
                state % area,
                next -> {
                  int broken = state / area + cells.charAt(next) - '0';
                  boolean isFlagged =
                      mistake == Mistake.ONE_FLAG && Math.max(depth[next], depth[area + next]) >= 0;
                  return isFlagged ? -1 : broken * area + next;
                }),
        0);
    int moves = nearest(IntStream.of(area - 1, 2 * area - 1));
    return "" + (moves < 0 ? -1 : moves + 1);
  }

  String keys() {
    read(false, 50, false);
    int area = cells.length();
    reset(64 * area);
    search(state -> around(state % area, next -> enter(next, state / area)), cells.indexOf('0'));
    IntStream exits = IntStream.of(showing('1')).limit(mistake == Mistake.FIRST_ONLY ? 1 : area);
    return ""
        + nearest(exits.flatMap(exit -> IntStream.range(0, 64).map(held -> held * area + exit)));
  }

  private int enter(int cell, int held) {
    char symbol = cells.charAt(cell);
    boolean isLocked = Character.isUpperCase(symbol) && (held >> (symbol - 'A') & 1) == 0;
    boolean isFlagged =
        mistake == Mistake.ONE_FLAG
            && IntStream.range(0, 64).anyMatch(keys -> depth[keys * cells.length() + cell] >= 0);
    int key = Character.isLowerCase(symbol) ? 1 << (symbol - 'a') : 0;
    return symbol == '#' || isLocked || isFlagged ? -1 : (held | key) * cells.length() + cell;
  }

  String spread() {
    read(true, 1_000, true);
    walk(
        '#',
        IntStream.of(showing('1'))
            .limit(mistake == Mistake.FIRST_ONLY ? 1 : cells.length())
            .toArray());
    int[] depths = IntStream.of(showing('0')).map(cell -> depth[cell]).sorted().toArray();
    return "" + (depths.length == 0 ? 0 : depths[0] < 0 ? -1 : depths[depths.length - 1]);
  }

  String regions() {
    read(false, 1_000, false);
    int count = 0;
    for (int cell : showing('.')) {
      if (depth[cell] < 0) {
        walk('#', cell);
        count++;
      }
    }
    return "" + count;
  }

  String labyrinth() {
    read(false, 1_000, false);
    walk('#', cells.indexOf('A'));
    int end = cells.indexOf('B');
    if (depth[end] < 0) {
      return "NO";
    }
    List<Integer> route = routeTo(end);
    StringBuilder moves = new StringBuilder();
    for (int step = 1; step < route.size(); step++) {
      int change = route.get(step) - route.get(step - 1);
      moves.append(change == width ? 'D' : change == -width ? 'U' : change == 1 ? 'R' : 'L');
    }
    return "YES\n" + depth[end] + "\n" + moves;
  }

  String knight() {
    StringBuilder out = new StringBuilder();
    for (int left = number(); left > 0; left--) {
      int side = sized(number(), 300);
      if (mistake != Mistake.STATE_KEPT || depth.length < side * side) {
        reset(side * side);
      }
      search(cell -> leaps(cell / side, cell % side, side), number() * side + number());
      out.append(depth[number() * side + number()]).append('\n');
    }
    return out.toString();
  }

  private int[] leaps(int row, int column, int side) {
    int[] rows = {-2, -2, -1, -1, 1, 1, 2, 2};
    int[] columns = {-1, 1, -2, 2, -2, 2, -1, 1};
    int[] next = new int[mistake == Mistake.NEVER_DOWN ? 7 : 8];
    Arrays.setAll(
        next,
        leap -> {
          int to = column + columns[leap];
          return to < 0 || to >= side || row + rows[leap] >= side
              ? -1
              : (row + rows[leap]) * side + to;
        });
    return next;
  }

  String cleaner() {
    StringBuilder out = new StringBuilder();
    boolean isCutOff = false;
    while (read(true, 20, false)) {
      int[] stops =
          IntStream.concat(IntStream.of(showing('o')), IntStream.of(showing('*'))).toArray();
      int[][] apart = new int[stops.length][];
      for (int stop = 0; stop < stops.length; stop++) {
        reset(cells.length());
        walk('x', stops[stop]);
        apart[stop] = IntStream.of(stops).map(cell -> depth[cell]).toArray();
      }
      isCutOff =
          (isCutOff && mistake == Mistake.STATE_KEPT)
              || IntStream.of(apart[0]).anyMatch(moves -> moves < 0);
      out.append(isCutOff ? -1 : tour(apart, 0, 1, new HashMap<>())).append('\n');
    }
    return out.toString();
  }

  private int tour(int[][] apart, int at, int done, Map<Integer, Integer> known) {
    if (!known.containsKey(done * 16 + at)) {
      int best =
          IntStream.range(0, apart.length)
              .filter(stop -> (done >> stop & 1) == 0)
              .boxed()
              .sorted(Comparator.comparingInt(stop -> apart[at][stop]))
              .limit(mistake == Mistake.NEAREST_FIRST ? 1 : apart.length)
              .mapToInt(stop -> apart[at][stop] + tour(apart, stop, done | 1 << stop, known))
              .min()
              .orElse(0);
      known.put(done * 16 + at, best);
    }
    return known.get(done * 16 + at);
  }
}
