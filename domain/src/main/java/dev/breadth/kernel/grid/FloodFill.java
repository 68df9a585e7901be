package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.memo.Pool;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Breadth-first search of a {@link Terrain} with a queue, a layer at a time, for any mover. One
 * thread borrows it for a search, and resetting it afterwards costs no more than that search did.
 *
 * <p>{@code unseen} has a bit for each position not yet reached. {@code queue} lists those reached,
 * and layer {@code d} is its part from {@code layerBegins[d]}. No depths are kept: once the last
 * layer has been taken back, the neighbors of its positions that are still reached are exactly
 * those one move nearer.
 */
public final class FloodFill {

  private static final int POSITIONS_PER_PAYMENT = 1 << 14;

  private final long[] open;
  private final long[] unseen;
  private final IntList layerBegins = new IntList();
  private IntList queue = new IntList();
  private Terrain terrain;
  private Budget budget = Budget.unlimited();
  private boolean isPlain;
  private boolean hasForgotten;
  private int unpaid;

  private record Pooled(Pool<FloodFill> pool) {}

  private FloodFill(Terrain terrain) {
    this.terrain = terrain;
    this.open = terrain.base().bits();
    Memory.reserve((long) Long.BYTES * open.length, "the search");
    this.unseen = open.clone();
  }

  /** Lends {@code work} a search that has reached nothing. Avoided positions count as reached. */
  public static <R> R on(Terrain terrain, Budget budget, Function<FloodFill, R> work) {
    return poolOf(terrain)
        .use(flood -> {
          flood.prepare(terrain, budget);
          R result = work.apply(flood);
          flood.end();
          return result;
        });
  }

  /**
   * The positions within the budget's depth of the starts, in the order reached.
   *
   * @param onExpansion is told how many have been reached, as each leaves the queue
   */
  public static IntList order(
      Terrain terrain, int[] starts, Budget budget, IntConsumer onExpansion) {
    return on(
        terrain,
        budget,
        flood -> {
          flood.begin(starts);
          while (flood.depth() < budget.maxDepth() && flood.advance(onExpansion)) {}
          return flood.takeQueue();
        });
  }

  private void prepare(Terrain ground, Budget account) {
    terrain = ground;
    budget = account;
    isPlain = ground.mover().moves() == MoveSet.FOUR && !ground.mover().wraps() && ground.isFlat();
    for (int position : ground.closed()) {
      unseen[position >>> 6] &= ~(1L << position);
    }
  }

  /**
   * Makes layer 0 of those of these positions that are unseen. What was reached before stays so.
   */
  public void begin(int... starts) {
    forgetLayers();
    int[] slots = queue.makeRoom(starts.length);
    int size = 0;
    for (int start : starts) {
      size = reach(start, slots, size);
    }
    queue.setSize(size);
    unpaid += size;
  }

  /** Adds the next layer; false if that is empty. */
  public boolean advance() {
    return advance(_ -> {});
  }

  /** Goes on to the end, holding only the front, and counts the positions from this layer on. */
  public int countToEnd() {
    int count = 0;
    do {
      int size = queue.size() - layerBegins.last();
      System.arraycopy(queue.array(), layerBegins.last(), queue.array(), 0, size);
      forgetLayers();
      queue.setSize(size);
      count += size;
    } while (advance());
    return count;
  }

  private boolean advance(IntConsumer onExpansion) {
    int begin = layerBegins.last();
    int end = queue.size();
    layerBegins.add(end);
    for (int from = begin; from < end; from += POSITIONS_PER_PAYMENT) {
      expand(from, Math.min(end, from + POSITIONS_PER_PAYMENT), onExpansion);
      if (unpaid >= POSITIONS_PER_PAYMENT) {
        pay();
      }
    }
    return queue.size() > end;
  }

  private void expand(int begin, int end, IntConsumer onExpansion) {
    int[] slots =
        queue.makeRoom(
            (int)
                Math.min((long) terrain.moveCount() * (end - begin), terrain.base().indexBound()));
    int size = queue.size();
    for (int index = begin; index < end; index++) {
      onExpansion.accept(size);
      size =
          isPlain
              ? reachSides(slots[index], slots, size)
              : reachNeighbors(slots[index], slots, size);
    }
    unpaid += size - queue.size();
    queue.setSize(size);
  }

  private int reachSides(int from, int[] slots, int size) {
    int stride = terrain.base().stride();
    int afterUpright = reach(from + stride, slots, reach(from - stride, slots, size));
    return reach(from + 1, slots, reach(from - 1, slots, afterUpright));
  }

  private int reachNeighbors(int from, int[] slots, int sizeBefore) {
    int size = sizeBefore;
    for (int move = 0; move < terrain.moveCount(from); move++) {
      // Index 0 is a wall, so an illegal move needs no branch.
      size = reach(Math.max(0, terrain.step(from, move)), slots, size);
    }
    return size;
  }

  /**
   * Queues a position if it is unseen, without a branch to mispredict. Returns the queue's new
   * size.
   */
  private int reach(int position, int[] slots, int size) {
    long word = unseen[position >>> 6];
    unseen[position >>> 6] = word & ~(1L << position);
    slots[size] = position;
    return size + ((int) (word >>> position) & 1);
  }

  /** Takes back the last layer. */
  public void retreat() {
    resetFrom(layerBegins.removeLast());
  }

  /** The number of the last layer. */
  public int depth() {
    return layerBegins.size() - 1;
  }

  /** The positions of the last layer. */
  public int[] front() {
    return Arrays.copyOfRange(queue.array(), layerBegins.last(), queue.size());
  }

  /** Whether a position, which may be {@link Terrain#NOWHERE}, has been reached. */
  public boolean hasReached(int position) {
    return position != Terrain.NOWHERE
        && ((open[position >>> 6] ^ unseen[position >>> 6]) & (1L << position)) != 0;
  }

  /** The first unseen position from {@code least} on, or {@link Terrain#NOWHERE}. */
  public int firstUnseen(int least) {
    for (int word = least >>> 6; word < unseen.length; word++) {
      if (unseen[word] != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(unseen[word]);
      }
    }
    return Terrain.NOWHERE;
  }

  private IntList takeQueue() {
    IntList order = queue;
    int size = order.size();
    resetAll();
    order.setSize(size);
    queue = new IntList();
    return order;
  }

  private void forgetLayers() {
    hasForgotten |= queue.size() > 0;
    queue.clear();
    layerBegins.clear();
    layerBegins.add(0);
  }

  private void pay() {
    budget.spend(unpaid);
    unpaid = 0;
  }

  private void end() {
    pay();
    resetAll();
    for (int position : terrain.closed()) {
      unseen[position >>> 6] = open[position >>> 6];
    }
  }

  private void resetAll() {
    if (hasForgotten || queue.size() > unseen.length) {
      System.arraycopy(open, 0, unseen, 0, unseen.length);
      queue.clear();
    }
    resetFrom(0);
    hasForgotten = false;
  }

  private void resetFrom(int first) {
    for (int index = first; index < queue.size(); index++) {
      unseen[queue.get(index) >>> 6] |= 1L << queue.get(index);
    }
    queue.setSize(first);
  }

  private static Pool<FloodFill> poolOf(Terrain terrain) {
    return terrain
        .base()
        .derived(
            Pooled.class, Pooled.class, () -> new Pooled(new Pool<>(() -> new FloodFill(terrain))))
        .pool();
  }

  /** What to tell of each position that opens or closes on a floor that changes. */
  public static IntConsumer updater(Terrain terrain) {
    Pool<FloodFill> pool = poolOf(terrain);
    return position ->
        pool.forEachIdle(flood -> flood.unseen[position >>> 6] = flood.open[position >>> 6]);
  }
}
