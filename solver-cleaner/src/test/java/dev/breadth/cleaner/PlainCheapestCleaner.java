package dev.breadth.cleaner;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * The textbook answer with costs: Dijkstra's search over pairs of a position and the set cleaned,
 * with the walks and the first of them kept for each.
 */
final class PlainCheapestCleaner {
  /** The best walks to a state. {@code first} has a character for the number of each move. */
  record Walks(long units, String first, BigInteger count, int position, int cleaned) {}

  private static final Comparator<Walks> BY_LENGTH =
      Comparator.comparingLong(Walks::units).thenComparingInt(walks -> walks.first.length());

  private PlainCheapestCleaner() {}

  static Optional<Walks> search(Chore chore, List<Cell> stops) {
    Terrain terrain = chore.terrain();
    Map<Integer, Integer> cleanedAt = new HashMap<>();
    for (int stop = 0; stop < stops.size(); stop++) {
      for (int position : reaching(chore, stops.get(stop))) {
        cleanedAt.merge(position, 1 << stop, (one, other) -> one | other);
      }
    }
    int start = terrain.base().index(chore.start());
    Queue<Walks> queue =
        new PriorityQueue<>(
            BY_LENGTH.thenComparingInt(Walks::position).thenComparingInt(Walks::cleaned));
    queue.add(new Walks(0, "", BigInteger.ONE, start, cleanedAt.getOrDefault(start, 0)));
    Set<List<Integer>> settled = new HashSet<>();
    Walks best = null;
    while (!queue.isEmpty() && (best == null || BY_LENGTH.compare(queue.element(), best) == 0)) {
      Walks here = queue.remove();
      while (!queue.isEmpty()
          && BY_LENGTH.compare(queue.element(), here) == 0
          && queue.element().position == here.position
          && queue.element().cleaned == here.cleaned) {
        here = joined(here, queue.remove());
      }
      if (!settled.add(List.of(here.position, here.cleaned))) {
        continue;
      }
      if (Integer.bitCount(here.cleaned) == stops.size() && mayEndAt(chore, here.position)) {
        best = best == null ? here : joined(best, here);
      }
      for (int move = 0; move < terrain.moveCount(here.position); move++) {
        int to = terrain.step(here.position, move);
        if (to != Terrain.NOWHERE) {
          queue.add(
              new Walks(
                  here.units + terrain.cost(here.position, move, to),
                  here.first + (char) move,
                  here.count,
                  to,
                  here.cleaned | cleanedAt.getOrDefault(to, 0)));
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static Walks joined(Walks one, Walks other) {
    String first = one.first.compareTo(other.first) < 0 ? one.first : other.first;
    return new Walks(one.units, first, one.count.add(other.count), one.position, one.cleaned);
  }

  static List<Integer> reaching(Chore chore, Cell cell) {
    int index = chore.terrain().base().index(cell);
    return chore.isBeside()
        ? chore.terrain().positionsBeside(index).boxed().toList()
        : List.of(index);
  }

  static boolean mayEndAt(Chore chore, int position) {
    return chore.ending() instanceof Ending.At at
        ? reaching(chore, at.cell()).contains(position)
        : chore.ending() instanceof Ending.Anywhere
            || position == chore.terrain().base().index(chore.start());
  }
}
