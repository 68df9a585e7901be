package dev.breadth.cleaner.tour;

import dev.breadth.domain.failure.LimitException;
import java.util.Arrays;
import java.util.function.LongFunction;

/**
 * The distances between the places of a walk, which are the same both ways. Place 0 is the start,
 * places 1 to {@link #stops} are the stops, and the last is the {@link #end}. An end that may be
 * anywhere is at distance 0 from all.
 *
 * <p>Searches treat a walk as a cycle of {@link #nodes}. A round trip is one as it stands; any
 * other walk becomes one through a free edge, always taken, from its end to its start.
 */
public final class Legs {
  public static final int START = 0;

  /** The longest leg allowed, so that a sum of 31 fits an {@code int}. */
  static final int LONGEST = 1 << 26;

  private final int places;
  private final boolean isRoundTrip;
  private final int[] lengths;
  private final LongFunction<Number> costs;

  /** All legs begin at 0. */
  public Legs(int stops, boolean isRoundTrip) {
    this(stops, isRoundTrip, Long::valueOf);
  }

  /** {@code costs} turns the length of a walk into what the user is shown. */
  Legs(int stops, boolean isRoundTrip, LongFunction<Number> costs) {
    this.costs = costs;
    this.places = stops + 2;
    this.isRoundTrip = isRoundTrip;
    this.lengths = new int[places * places];
  }

  /** Sets a leg both ways. On a round trip, a leg from the start is one to the end too. */
  public void set(int from, int to, int length) {
    if (length > LONGEST) {
      throw new LimitException("two stops lie over " + LONGEST + " moves apart; use a coarser map");
    }
    if (isClosing(from, to) && stops() > 0) {
      return; // No walk goes this way, and a cycle must do so for free.
    }
    lengths[from * places + to] = length;
    lengths[to * places + from] = length;
    if (isRoundTrip && Math.min(from, to) == START) {
      set(end(), Math.max(from, to), length);
    }
  }

  public int stops() {
    return places - 2;
  }

  public int end() {
    return places - 1;
  }

  public int between(int from, int to) {
    return lengths[from * places + to];
  }

  int nodes() {
    return isRoundTrip ? places - 1 : places;
  }

  /** Whether this is the free edge that closes a walk into a cycle. */
  boolean isClosing(int from, int to) {
    return Math.min(from, to) == START && Math.max(from, to) == end();
  }

  /** The length of the walk that takes the stops in this order. */
  long lengthOf(int[] order) {
    long length = 0;
    int at = START;
    for (int stop : order) {
      length += between(at, stop);
      at = stop;
    }
    return length + between(at, end());
  }

  /** For each node, the {@code count} nearest others, nearest first. */
  int[][] nearest(int count) {
    int[][] nearest = new int[nodes()][Math.min(count, nodes() - 1)];
    long[] keys = new long[nodes()];
    for (int node = 0; node < keys.length; node++) {
      // Ties go to the nodes that follow, so that no few nodes are everyone's choice.
      for (int offset = 1; offset < keys.length; offset++) {
        keys[offset] = (long) between(node, (node + offset) % keys.length) << 32 | offset;
      }
      Arrays.sort(keys, 1, keys.length);
      for (int rank = 0; rank < nearest[node].length; rank++) {
        nearest[node][rank] = (node + (int) keys[rank + 1]) % keys.length;
      }
    }
    return nearest;
  }

  Number costOf(long length) {
    return costs.apply(length);
  }
}
