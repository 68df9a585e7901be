package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.memo.Pool;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Breadth-first search between positions, for any mover on any map. It keeps no distances.
 *
 * <p>{@code dry} has a bit for each position not yet reached, and {@code queue} lists those
 * reached, layer after layer. A search ends by drying them again, last layer first. While it does,
 * the wet neighbors of a position that has just dried are exactly those one move nearer the source,
 * which is all that tracing or counting shortest routes takes.
 */
final class Flood {
  private static final int CELLS_BETWEEN_CHECKS = 1 << 14;
  private static final int MOST_MOVES = 8;

  private final Terrain terrain;
  private final boolean isPlain;
  private final long[] open;
  private final long[] dry;
  private final long[] wanted;
  private final Map<Integer, Integer> depthsFound = new HashMap<>();
  private int[] queue = new int[1024];
  private int[] layerStarts = new int[64];
  private int depth;
  private int tail;

  /** A position that a search found. */
  record Sighting(int position, int distance) {}

  private record Floods(Pool<Flood> pool) {}

  private Flood(Terrain terrain) {
    this.terrain = terrain;
    this.isPlain = terrain.mover().moves() == MoveSet.FOUR && !terrain.mover().wraps();
    this.open = terrain.positions().bits();
    Memory.reserve(2L * Long.BYTES * open.length, "the search between stops");
    this.dry = open.clone();
    this.wanted = new long[open.length];
  }

  /** Lends a flood, whose arrays serve one search after another on this terrain. */
  static <R> R on(Terrain terrain, Function<Flood, R> work) {
    Mover mover = terrain.mover();
    Object key = List.of(Flood.class, mover.moves(), mover.corners(), mover.wraps());
    return terrain
        .memo()
        .get(key, Floods.class, () -> new Floods(new Pool<>(() -> new Flood(terrain))))
        .pool()
        .use(work);
  }

  /** See {@link Ruler#measureFrom}. */
  int[] measureFrom(int source, int[] places, Budget budget) {
    int[] targets = Arrays.copyOfRange(places, source + 1, places.length);
    spread(places[source], targets, targets.length, budget);
    dryAll();
    int[] distances = new int[places.length];
    for (int place = source + 1; place < places.length; place++) {
      distances[place] = depthsFound.getOrDefault(places[place], Ruler.CUT_OFF);
    }
    return distances;
  }

  /** The nearest target, of which one at least must be within reach. */
  Sighting nearest(int source, int[] targets, Budget budget) {
    spread(source, targets, 1, budget);
    dryAll();
    return new Sighting(Collections.min(depthsFound.keySet()), depth);
  }

  /** The numbers of the moves on the first shortest route, in tie order. There must be one. */
  int[] movesBetween(int from, int to, Budget budget) {
    spread(to, new int[] {from}, 1, budget);
    int[] moves = new int[depth];
    int at = from;
    for (int made = 0; made < moves.length; made++) {
      dryLastLayer();
      while (!isWet(terrain.step(at, moves[made]))) {
        moves[made]++;
      }
      at = terrain.step(at, moves[made]);
    }
    dryAll();
    return moves;
  }

  /** How many of the shortest routes step on no barred position between their ends. */
  BigInteger countRoutes(int from, int to, IntPredicate isBarred, Budget budget) {
    spread(to, new int[] {from}, 1, budget);
    Map<Integer, BigInteger> counts = Map.of(from, BigInteger.ONE);
    while (depth > 0) {
      dryLastLayer();
      Map<Integer, BigInteger> nearer = new HashMap<>();
      counts.forEach(
          (at, count) -> {
            for (int move = 0; move < terrain.moveCount(); move++) {
              int next = terrain.step(at, move);
              if (isWet(next) && (next == to || !isBarred.test(next))) {
                nearer.merge(next, count, BigInteger::add);
              }
            }
          });
      counts = nearer;
      budget.check();
    }
    dryAll();
    return counts.getOrDefault(to, BigInteger.ZERO);
  }

  /** Floods whole layers until they hold {@code enough} of the targets, or all that they can. */
  private void spread(int source, int[] targets, int enough, Budget budget) {
    int sought = Math.min(enough, want(targets));
    depthsFound.clear();
    depth = 0;
    tail = 0;
    reach(source);
    int spent = 0;
    while (noteTargets() < sought && layerStarts[depth] < tail) {
      addLayer();
      if (tail - spent > CELLS_BETWEEN_CHECKS) {
        budget.spend(tail - spent);
        spent = tail;
      }
    }
    for (int target : targets) {
      wanted[target >>> 6] = 0;
    }
    budget.spend(tail - spent);
  }

  /** Marks the targets that the mover can stand on, and counts the different ones. */
  private int want(int[] targets) {
    int count = 0;
    for (int target : targets) {
      if (isSet(open, target) && !isSet(wanted, target)) {
        wanted[target >>> 6] |= 1L << target;
        count++;
      }
    }
    return count;
  }

  private int noteTargets() {
    for (int index = layerStarts[depth]; index < tail; index++) {
      if (isSet(wanted, queue[index])) {
        depthsFound.put(queue[index], depth);
      }
    }
    return depthsFound.size();
  }

  private void addLayer() {
    int first = layerStarts[depth++];
    int end = tail;
    layerStarts = withRoom(layerStarts, depth + 1L);
    layerStarts[depth] = end;
    queue = withRoom(queue, tail + (long) MOST_MOVES * (end - first));
    int stride = terrain.base().stride();
    for (int index = first; index < end; index++) {
      int at = queue[index];
      if (isPlain) {
        reach(at - stride);
        reach(at + stride);
        reach(at - 1);
        reach(at + 1);
      } else {
        reachNeighbors(at);
      }
    }
  }

  private void reachNeighbors(int at) {
    for (int move = 0; move < terrain.moveCount(); move++) {
      int next = terrain.step(at, move);
      if (next != Terrain.NOWHERE) {
        reach(next);
      }
    }
  }

  /** Queues a position if it is dry, without a branch to mispredict. */
  private void reach(int position) {
    long word = dry[position >>> 6];
    dry[position >>> 6] = word & ~(1L << position);
    queue[tail] = position;
    tail += (int) (word >>> position) & 1;
  }

  private static int[] withRoom(int[] array, long needed) {
    if (needed <= array.length) {
      return array;
    }
    int length = (int) Math.min(needed * 3 / 2, Memory.MAX_ARRAY_LENGTH);
    Memory.reserve((long) Integer.BYTES * length, "the search between stops");
    return Arrays.copyOf(array, length);
  }

  private void dryLastLayer() {
    dryFrom(layerStarts[depth--]);
  }

  private void dryAll() {
    if (tail > open.length) {
      System.arraycopy(open, 0, dry, 0, open.length);
    } else {
      dryFrom(0);
    }
  }

  private void dryFrom(int first) {
    for (; tail > first; tail--) {
      dry[queue[tail - 1] >>> 6] |= 1L << queue[tail - 1];
    }
  }

  private boolean isWet(int step) {
    return step != Terrain.NOWHERE && !isSet(dry, step);
  }

  private static boolean isSet(long[] bits, int position) {
    return (bits[position >>> 6] & (1L << position)) != 0;
  }
}
