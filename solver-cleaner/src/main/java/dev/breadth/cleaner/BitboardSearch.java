package dev.breadth.cleaner;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import java.util.Arrays;

/**
 * Breadth-first search on bitboards, for a room that fits in a few words at a bit a cell: a room of
 * 20 by 20 takes seven. Shifts and masks advance all cells of a word at once. For one thread.
 *
 * <p>A word holds several rows side by side, each with a wall at its end. Row {@code r} lies in
 * word {@code r % words}, so the rows above and below have the same bits in the words before and
 * after. {@code open} is the board of open cells, and {@code wanted} that of the targets. {@code
 * reached} has a board for each depth, of all cells within it. So the search need not look for
 * single stops: each one's distance is found afterwards by bisection.
 */
final class BitboardSearch implements LegDistances {
  private static final int MOST_ROWS = 64;

  private final int words;
  private final int rowWidth;
  private final long[] open;
  private final long[] wanted;
  private final int[] rowBits; // by row of the floor: the number of its first bit on a board
  private long[] reached;

  static boolean accepts(Terrain terrain) {
    boolean hasTheseMoves =
        switch (terrain.mover().moves()) {
          case FOUR -> true;
          case EIGHT, KNIGHT, HEX_ODD_R, HEX_EVEN_R, HEX_ODD_Q, HEX_EVEN_Q -> false;
        };
    return hasTheseMoves
        && terrain.isFlat()
        && !terrain.mover().wraps()
        && terrain.base().stride() == Long.SIZE
        && terrain.base().rows() <= MOST_ROWS;
  }

  BitboardSearch(Floor floor) {
    this.rowWidth = floor.columns() + 1;
    int rowsInWord = Long.SIZE / rowWidth;
    this.words = Math.ceilDiv(floor.rows(), rowsInWord);
    this.open = new long[words];
    this.wanted = new long[words];
    this.rowBits = new int[floor.rows() + 1];
    this.reached = new long[words * (floor.rows() + floor.columns() + 8)];
    for (int row = 1, word = 0, shift = 0; row <= floor.rows(); row++) {
      open[word] |= floor.bits()[row] >>> 1 << shift;
      rowBits[row] = word * Long.SIZE + shift;
      if (++word == words) {
        word = 0;
        shift += rowWidth;
      }
    }
  }

  @Override
  public int[] measureFrom(int source, int[] places, Budget budget) {
    for (int word = 0; word < words; word++) {
      wanted[word] = 0;
      reached[word] = 0;
    }
    mark(reached, places[source]);
    for (int place = source + 1; place < places.length; place++) {
      mark(wanted, places[place]);
    }
    int depth = 1;
    while (expand(depth * words)) {
      depth++;
    }
    budget.spend(cellsWithin(depth));
    int[] distances = new int[places.length];
    for (int place = source + 1; place < places.length; place++) {
      distances[place] = depthOf(bitOf(places[place]), depth);
    }
    return distances;
  }

  private void mark(long[] board, int position) {
    int bit = bitOf(position);
    board[bit >>> 6] |= 1L << bit;
  }

  private int bitOf(int position) {
    return rowBits[position >>> 6] + (position & 63) - 1;
  }

  /** Writes the board at {@code next} from the one before, and tells whether to go on. */
  private boolean expand(int next) {
    if (next + words > reached.length) {
      reached = Arrays.copyOf(reached, 2 * reached.length);
    }
    long[] boards = reached;
    int last = next - words;
    long above = boards[next - 1] << rowWidth;
    long here = boards[last];
    long belowAll = here >>> rowWidth;
    long gained = 0;
    long missing = 0;
    for (int word = 0; word < open.length; word++) {
      long below = word + 1 < open.length ? boards[last + word + 1] : belowAll;
      long grown = (here | here << 1 | here >>> 1 | above | below) & open[word];
      boards[next + word] = grown;
      gained |= grown ^ here;
      missing |= wanted[word] & ~grown;
      above = here;
      here = below;
    }
    return gained != 0 && missing != 0;
  }

  private int cellsWithin(int depth) {
    int cells = 0;
    for (int word = 0; word < words; word++) {
      cells += Long.bitCount(reached[depth * words + word]);
    }
    return cells;
  }

  private int depthOf(int bit, int deepest) {
    int depth = deepest;
    for (int step = Integer.highestOneBit(deepest); step > 0; step >>= 1) {
      depth -= step & -isWithin(bit, Math.max(depth - step, 0));
    }
    return isWithin(bit, deepest) == 0 ? CUT_OFF : Math.max(depth, 0);
  }

  /** 1 or 0, so that bisection needs no branch. */
  private int isWithin(int bit, int depth) {
    return (int) (reached[depth * words + (bit >>> 6)] >>> bit) & 1;
  }
}
