package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A cheapest-first search backwards over squares or hexagons with small whole costs: Dial's
 * algorithm ("Algorithm 360", 1969), with a ring of buckets in place of a heap. It is several times
 * as fast as {@link CostFrontier}, but takes nine bytes for every position of the map. It serves
 * one thread.
 *
 * <p>A label holds, from its top down, the cost from a position to the sources, the fewest moves at
 * that cost, and the number of the first of those moves. So the least label follows the tie order.
 * {@code labels} has each plus {@code base}, which grows with every search, so that older ones need
 * no clearing. Positions count from the first source, so short searches share their cache lines.
 *
 * <p>A position waits in the bucket of its key: its label's cost, its own price, and the least
 * price for each move to the goal. One that is improved is added again; expanding it twice does no
 * harm.
 */
final class BucketFrontier {
  static final int EXIT_BITS = 3;
  static final int MOVE_BITS = 25;
  static final int COST_SHIFT = EXIT_BITS + MOVE_BITS;
  static final long ONE_MOVE = 1 << EXIT_BITS;
  static final long EXIT_MASK = ONE_MOVE - 1;

  /** One move adds two prices to a key at most, which has to stay within the ring. */
  private static final int BUCKETS = 256;

  private static final int RING_MASK = BUCKETS - 1;

  /** The labels of one search stay below 2^61, so this leaves them room. */
  private static final long GREATEST_BASE = 1L << 61;

  private final Terrain terrain;
  private final Floor floor;
  private final MoveSet moves;
  private final Lattice lattice;
  private final boolean isHexagonal;

  /** What it costs to enter each position, in {@code unit}; 0 for a wall. */
  private final byte[] prices;

  private CostUnit unit;
  private boolean hasMixedUnits;
  private final long[] labels;
  private final int[][] buckets = new int[BUCKETS][16];
  private final int[] lengths = new int[BUCKETS];

  /** The moves from a cell that is not shifted, and from one that is. */
  private final Way[][] ways = new Way[2][];

  private final Bearings[] bearings = new Bearings[2];

  private long base;
  private int rotation;
  private int waiting;
  private long key;

  // Where the search heads, and the least price of a move there; 0 to spread evenly.
  private int goalY;
  private int goalX;
  private int leastPrice;

  /**
   * What a move adds to a position and to its place in the lattice, and the move that undoes it.
   */
  record Way(int offset, int down, int across, int opposite) {}

  BucketFrontier(Terrain terrain) {
    this.terrain = terrain;
    this.floor = terrain.base();
    this.moves = terrain.mover().moves();
    this.lattice = new Lattice(moves);
    this.isHexagonal = moves.isHexagonal();
    this.unit = terrain.costUnit();
    this.prices = new byte[floor.indexBound()];
    this.labels = new long[floor.indexBound()];
    // Of the cells 0,0 and 1,1, one is shifted in every layout of hexagons.
    for (int corner = 0; corner < 2; corner++) {
      int shift = moves.shift(corner, corner);
      ways[shift] = waysFrom(corner);
      bearings[shift] = new Bearings(lattice, ways[shift]);
    }
    reload();
  }

  private Way[] waysFrom(int corner) {
    int from = floor.index(corner, corner);
    Way[] own = new Way[terrain.moveCount()];
    for (int number = 0; number < own.length; number++) {
      Move move = terrain.move(from, number);
      int offset = terrain.offsets(from)[number];
      own[number] =
          new Way(
              offset,
              lattice.y(corner + move.rows(), corner + move.columns()) - lattice.y(corner, corner),
              lattice.x(corner + move.rows(), corner + move.columns()) - lattice.x(corner, corner),
              terrain.opposite(from, number, from + offset));
    }
    return own;
  }

  /** Whether a terrain's moves suit it, and the heap has room to spare. */
  static boolean suits(Terrain terrain) {
    MoveSet moves = terrain.mover().moves();
    int positions = terrain.base().indexBound();
    return terrain.hasOnlyOffsets()
        && !terrain.isReversed()
        && (moves == MoveSet.FOUR || moves.isHexagonal())
        && positions < 1 << MOVE_BITS
        && (Long.BYTES + 1L) * positions < Memory.available() / 2;
  }

  /** Whether it can search this terrain, with its costs as they are now. */
  boolean accepts(Terrain other) {
    return other == terrain
        && terrain.leastCost(/* isDiagonal= */ false) > 0
        && terrain.greatestCost() < BUCKETS / 2;
  }

  /** Takes over that a position has opened or closed, or has another cost. */
  void update(int position) {
    hasMixedUnits |= !unit.equals(terrain.costUnit());
    prices[position] = (byte) (floor.isOpen(position) ? terrain.cost(position, 0, position) : 0);
  }

  private void reload() {
    unit = terrain.costUnit();
    hasMixedUnits = false;
    for (int position = 0; position < prices.length; position++) {
      update(position);
    }
  }

  /**
   * Begins a search that heads for {@code goal} from one source. If that is {@link
   * Terrain#NOWHERE}, it spreads evenly from one or more.
   */
  void begin(int[] sources, int goal) {
    if (hasMixedUnits) {
      reload();
    }
    for (; waiting > 0; key++) {
      waiting -= lengths[(int) key & RING_MASK];
      lengths[(int) key & RING_MASK] = 0;
    }
    base += (key + 1) << COST_SHIFT;
    if (base > GREATEST_BASE) {
      Arrays.fill(labels, 0);
      base = 1L << COST_SHIFT;
    }
    goalY = lattice.y(floor.row(goal), floor.column(goal));
    goalX = lattice.x(floor.row(goal), floor.column(goal));
    leastPrice = goal == Terrain.NOWHERE ? 0 : (int) terrain.leastCost(/* isDiagonal= */ false);
    rotation = sources[0];
    key = (long) leastPrice * movesToGoal(sources[0]);
    for (int source : sources) {
      labels[slotOf(source)] = base;
      waiting += add((int) key + prices[source], source, 1);
    }
  }

  private int slotOf(int position) {
    int slot = position - rotation;
    return slot + (labels.length & (slot >> 31));
  }

  Lattice lattice() {
    return lattice;
  }

  Bearings bearings(int row, int column) {
    return bearings[moves.shift(row, column)];
  }

  int priceOf(int position) {
    return prices[position];
  }

  int movesToGoal(int position) {
    int row = floor.row(position);
    int column = position - floor.index(row, 0);
    return lattice.moves(
        Math.abs(lattice.y(row, column) - goalY), Math.abs(lattice.x(row, column) - goalX));
  }

  /**
   * As a label, the least that a route from the goal to a position so many moves away can take:
   * that position's own price, and the least price for each cell between them.
   */
  long estimate(int position, long count) {
    return (prices[position] + leastPrice * (count - 1)) << COST_SHIFT | count << EXIT_BITS;
  }

  /** A position's label. Where this search has set none, it is greater than any that it sets. */
  long label(int position) {
    return (labels[slotOf(position)] - base) & Long.MAX_VALUE;
  }

  /** Notes that no best route passes a position, which then counts as unreached. */
  void markDeadEnd(int position) {
    labels[slotOf(position)] = base - 1;
  }

  boolean isDeadEnd(int position) {
    return labels[slotOf(position)] == base - 1;
  }

  /** Moves on to the least key that a position has; false if none waits. */
  boolean hasNext() {
    while (waiting > 0 && lengths[(int) key & RING_MASK] == 0) {
      key++;
    }
    return waiting > 0;
  }

  /** Takes a position of that key: the last one added, which leads a search straight on. */
  int take() {
    waiting--;
    int bucket = (int) key & RING_MASK;
    return buckets[bucket][--lengths[bucket]];
  }

  /** No position that waits has a lower cost plus {@link #estimate}. */
  long leastEstimatedCost() {
    return key - leastPrice;
  }

  /**
   * Takes all positions of the least key, in a search that spreads evenly. That adds to later
   * buckets only, so the positions do not wait for one another. Says how many there were.
   */
  int takeAll(IntConsumer action) {
    int[] bucket = buckets[(int) key & RING_MASK];
    int length = lengths[(int) key & RING_MASK];
    for (int at = 0; at < length; at++) {
      action.accept(bucket[at]);
    }
    lengths[(int) key & RING_MASK] = 0;
    waiting -= length;
    return length;
  }

  /** Offers each neighbor the route through this position. */
  void expand(int from) {
    long offer = (label(from) & ~EXIT_MASK) + ((long) prices[from] << COST_SHIFT) + ONE_MOVE;
    if (isHexagonal) {
      expandHexagon(from, offer);
      return;
    }
    int stride = floor.stride();
    int down = 0;
    int across = 0;
    if (leastPrice > 0) {
      down = floor.row(from) - goalY;
      across = from - floor.index(down + goalY, goalX);
    }
    // A move leads either one nearer the goal, or one further from it.
    int further =
        (int) (offer >>> COST_SHIFT) + leastPrice * (Math.abs(down) + Math.abs(across) + 1);
    int saved = 2 * leastPrice;
    waiting +=
        offer(from - stride, offer | 1, further - (saved & (-down >> 31)))
            + offer(from + stride, offer, further - (saved & (down >> 31)))
            + offer(from - 1, offer | 3, further - (saved & (-across >> 31)))
            + offer(from + 1, offer | 2, further - (saved & (across >> 31)));
  }

  private void expandHexagon(int from, long offer) {
    int row = floor.row(from);
    int column = from - floor.index(row, 0);
    int down = lattice.y(row, column) - goalY;
    int across = lattice.x(row, column) - goalX;
    int cost = (int) (offer >>> COST_SHIFT);
    for (Way way : ways[moves.shift(row, column)]) {
      int count =
          Lattice.hexagonMoves(Math.abs(down + way.down()), Math.abs(across + way.across()));
      waiting += offer(from + way.offset(), offer | way.opposite(), cost + leastPrice * count);
    }
  }

  /**
   * Gives 1 if an open position gets a lower cost or fewer moves, and else 0. Walls and gains are
   * hard to predict, so it does not branch on them, and a wall gets a label too.
   */
  private int offer(int position, long label, int keyWithoutPrice) {
    int slot = slotOf(position);
    int price = prices[position];
    long known = (labels[slot] - base) & Long.MAX_VALUE;
    long gain = label - known;
    labels[slot] = base + known + (gain & (gain >> 63));
    return add(
        keyWithoutPrice + price,
        position,
        (int) (((label | EXIT_MASK) - known) >>> 63) & (-price >>> 31));
  }

  /**
   * The position is always written down, and stays if {@code count}, which it returns, is 1 and not
   * 0.
   */
  private int add(int itsKey, int position, int count) {
    int bucket = itsKey & RING_MASK;
    int length = lengths[bucket];
    int[] positions = buckets[bucket];
    (length < positions.length ? positions : grown(bucket))[length] = position;
    lengths[bucket] = length + count;
    return count;
  }

  private int[] grown(int bucket) {
    buckets[bucket] =
        Arrays.copyOf(buckets[bucket], StateTables.doubled(lengths[bucket], Integer.BYTES));
    return buckets[bucket];
  }
}
