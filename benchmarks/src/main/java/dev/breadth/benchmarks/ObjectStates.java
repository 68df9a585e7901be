package dev.breadth.benchmarks;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * Searches two spaces of ordinary objects, by Breadth and by the textbook loop, and prints the best
 * seconds of each.
 */
public final class ObjectStates {
  private static final int[] CAPACITIES = {149, 211, 307};
  private static final int ROUNDS = 7;

  private record Jugs(int a, int b, int c) {}

  private ObjectStates() {}

  public static void main(String[] arguments) {
    race(Rules.of(new Jugs(0, 0, 0), ObjectStates::pour, jugs -> false));
    race(Rules.of("123456789.", ObjectStates::slide, board -> false));
  }

  private static <S> void race(Rules<S> rules) {
    double textbook = Double.MAX_VALUE;
    double breadth = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long began = System.nanoTime();
      long expected = textbook(rules);
      long between = System.nanoTime();
      long found =
          Search.of(rules).layers(Budget.unlimited()).stream().mapToLong(Long::longValue).sum();
      breadth = Math.min(breadth, (System.nanoTime() - between) / 1e9);
      textbook = Math.min(textbook, (between - began) / 1e9);
      if (found != expected) {
        throw new IllegalStateException(found + " states, not " + expected);
      }
    }
    System.out.println(breadth + " " + textbook);
  }

  private static <S> long textbook(Rules<S> rules) {
    Map<S, Integer> depths = new HashMap<>(Map.of(rules.starts().get(0), 0));
    for (Queue<S> queue = new ArrayDeque<>(rules.starts()); !queue.isEmpty(); ) {
      S from = queue.remove();
      Integer next = depths.getOrDefault(from, 0) + 1;
      rules.moves(
          from,
          (label, to) -> {
            if (depths.putIfAbsent(to, next) == null) {
              queue.add(to);
            }
          });
    }
    return depths.size();
  }

  /** The sliding puzzle of two rows of five. */
  private static void slide(String board, Moves<String> moves) {
    int gap = board.indexOf('.');
    for (int tile :
        new int[] {(gap + 5) % 10, gap % 5 > 0 ? gap - 1 : -1, gap % 5 < 4 ? gap + 1 : -1}) {
      if (tile >= 0) {
        char[] cells = board.toCharArray();
        cells[gap] = cells[tile];
        cells[tile] = '.';
        moves.add("slide", new String(cells));
      }
    }
  }

  private static void pour(Jugs from, Moves<Jugs> moves) {
    int[] held = {from.a(), from.b(), from.c()};
    for (int jug = 0; jug < held.length; jug++) {
      moves.add("fill", changed(held, jug, jug, CAPACITIES[jug] - held[jug], 0));
      moves.add("empty", changed(held, jug, jug, 0, held[jug]));
      for (int other = 0; other < held.length; other++) {
        if (other != jug) {
          int poured = Math.min(held[jug], CAPACITIES[other] - held[other]);
          moves.add("pour", changed(held, other, jug, poured, poured));
        }
      }
    }
  }

  private static Jugs changed(int[] held, int gaining, int losing, int gain, int loss) {
    int[] next = held.clone();
    next[gaining] += gain;
    next[losing] -= loss;
    return new Jugs(next[0], next[1], next[2]);
  }
}
