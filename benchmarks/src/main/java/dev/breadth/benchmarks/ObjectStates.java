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
 * Counts the layers of one state space of records, by Breadth and by the textbook loop, and prints
 * the best seconds of each.
 */
public final class ObjectStates {
  private static final int[] CAPACITIES = {409, 523, 811};
  private static final int ROUNDS = 7;

  private record Jugs(int a, int b, int c) {}

  private ObjectStates() {}

  public static void main(String[] arguments) {
    Rules<Jugs> rules = Rules.of(new Jugs(0, 0, 0), ObjectStates::moves, jugs -> false);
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

  private static long textbook(Rules<Jugs> rules) {
    Map<Jugs, Integer> depths = new HashMap<>(Map.of(rules.starts().get(0), 0));
    for (Queue<Jugs> queue = new ArrayDeque<>(rules.starts()); !queue.isEmpty(); ) {
      Jugs from = queue.remove();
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

  private static void moves(Jugs from, Moves<Jugs> moves) {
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
