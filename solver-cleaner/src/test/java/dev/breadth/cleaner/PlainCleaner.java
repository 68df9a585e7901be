package dev.breadth.cleaner;

import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.RouteCount;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The textbook answer: breadth-first search over pairs of a position and the set cleaned. */
final class PlainCleaner {
  private record State(int position, int cleaned) {}

  private PlainCleaner() {}

  /** The stops that no sequence of moves reaches. */
  static List<Cell> unreachable(Chore chore) {
    Terrain terrain = chore.terrain();
    Set<Integer> seen = new HashSet<>(Set.of(terrain.base().index(chore.start())));
    Deque<Integer> queue = new ArrayDeque<>(seen);
    while (!queue.isEmpty()) {
      neighbors(terrain, queue.remove()).stream().filter(seen::add).forEach(queue::add);
    }
    return chore.stops().stream()
        .filter(stop -> !seen.contains(terrain.base().index(stop)))
        .distinct()
        .toList();
  }

  static Optional<RouteCount> count(Chore chore) {
    Floor floor = chore.terrain().base();
    List<Cell> skipped = chore.skipsUnreachable() ? unreachable(chore) : List.of();
    List<Integer> stops =
        chore.stops().stream()
            .filter(stop -> !skipped.contains(stop))
            .distinct()
            .map(floor::index)
            .toList();
    Set<State> seen = new HashSet<>();
    Map<State, BigInteger> layer =
        Map.of(enter(floor.index(chore.start()), 0, stops), BigInteger.ONE);
    for (int steps = 0; !layer.isEmpty(); steps++) {
      seen.addAll(layer.keySet());
      BigInteger walks = BigInteger.ZERO;
      Map<State, BigInteger> next = new HashMap<>();
      for (Map.Entry<State, BigInteger> entry : layer.entrySet()) {
        State state = entry.getKey();
        if (Integer.bitCount(state.cleaned()) == stops.size()
            && mayEndOn(chore, floor.cell(state.position()))) {
          walks = walks.add(entry.getValue());
        }
        for (int neighbor : neighbors(chore.terrain(), state.position())) {
          next.merge(enter(neighbor, state.cleaned(), stops), entry.getValue(), BigInteger::add);
        }
      }
      if (walks.signum() > 0) {
        return Optional.of(new RouteCount(steps, walks));
      }
      next.keySet().removeIf(seen::contains);
      layer = next;
    }
    return Optional.empty();
  }

  static boolean mayEndOn(Chore chore, Cell cell) {
    return chore.ending() instanceof Ending.At at
        ? cell.equals(at.cell())
        : chore.ending() instanceof Ending.Anywhere || cell.equals(chore.start());
  }

  private static State enter(int position, int cleaned, List<Integer> stops) {
    int stop = stops.indexOf(position);
    return new State(position, stop < 0 ? cleaned : cleaned | 1 << stop);
  }

  private static List<Integer> neighbors(Terrain terrain, int position) {
    return IntStream.range(0, terrain.moveCount())
        .map(move -> terrain.step(position, move))
        .filter(next -> next != Terrain.NOWHERE)
        .boxed()
        .toList();
  }
}
