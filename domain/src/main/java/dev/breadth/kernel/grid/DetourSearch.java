package dev.breadth.kernel.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.memo.Pool;
import java.util.Arrays;

/**
 * Finds the first shortest route between two positions with four moves, 64 cells at a time. It is
 * Hadlock's algorithm ("A shortest path algorithm for grid graphs", 1977), run from the target back
 * to the start. It is scratch space for one thread.
 *
 * <p>A move that leads away from the start is a detour, and makes a route two moves longer than the
 * rows plus columns between the ends. Round {@code k} reaches the cells that need {@code k}
 * detours, by all moves towards the start. Within a word of {@link Floor#bits}, a few operations
 * make any number of those.
 *
 * <p>For each word, {@code marks} has the cells reached in even rounds, those reached in odd ones,
 * and the seeds that wait in {@code queue}. Neighbors differ by one detour at most, so that is
 * enough to tell which is nearer the target. A closed cell is marked as both. Words count from the
 * start's, so all short searches use the same few cache lines.
 */
final class DetourSearch {
  /** The steps if no route is within the bound. */
  static final int NO_ROUTE = -1;

  private static final int MARKS = 3;
  private static final int SEEDS = 2;
  private static final long HIGHEST_BIT = Long.MIN_VALUE;
  private static final int CELLS_PER_PAYMENT = 1 << 15;

  private final Floor floor;
  private final long[] open;
  private final int wordsPerRow;
  private final long[] marks;
  private final int wordMask;
  private final IntList marked = new IntList();

  private Round queue = new Round();

  private Round lastRound = new Round();

  private int start;
  private int startRowBegin;
  private int target;
  private int detours;
  private int unpaid;

  /** Entry {@code i} is the word {@code words[i]}, which gained the cells {@code gains[i]}. */
  private static final class Round {
    int[] words = new int[64];

    /** How many words it lies right of the start's. */
    int[] sides = new int[64];

    long[] gains = new long[64];
    int size;

    void makeRoom(int entries) {
      if (size + entries > words.length) {
        int length = StateTables.doubled(words.length, 2 * Integer.BYTES + Long.BYTES);
        words = Arrays.copyOf(words, length);
        sides = Arrays.copyOf(sides, length);
        gains = Arrays.copyOf(gains, length);
      }
    }
  }

  private record Pooled(Pool<DetourSearch> pool) {}

  private DetourSearch(Floor floor) {
    this.floor = floor;
    this.open = floor.bits();
    this.wordsPerRow = floor.stride() / Long.SIZE;
    this.wordMask = 2 * Integer.highestOneBit(open.length) - 1;
    Memory.reserve((wordMask + 1L) * MARKS * Long.BYTES, "the search");
    this.marks = new long[(wordMask + 1) * MARKS];
  }

  /** Whether this kernel can count the moves on a terrain. */
  static boolean accepts(Terrain terrain) {
    return terrain.mover().moves() == MoveSet.FOUR && !terrain.mover().wraps() && terrain.isFlat();
  }

  /** The searches of one floor. Keep it, to spare short queries the look-up. */
  static Pool<DetourSearch> poolOf(Floor floor) {
    return floor
        .derived(
            Pooled.class, Pooled.class, () -> new Pooled(new Pool<>(() -> new DetourSearch(floor))))
        .pool();
  }

  /** The fewest moves from the query's one start to its one target, or {@link #NO_ROUTE}. */
  int steps(RouteQuery query) {
    begin(query);
    int steps = search(query);
    pay(query.budget());
    return steps;
  }

  private int search(RouteQuery query) {
    int direct =
        Math.abs(floor.row(start) - floor.row(target))
            + Math.abs(floor.column(start) - floor.column(target));
    if (direct > query.bound()) {
      return NO_ROUTE;
    }
    offer(target >>> 6, (target >>> 6) % wordsPerRow - (start >>> 6) + startRowBegin, 1L << target);
    for (long cells = 0; queue.size > 0 && direct + 2L * detours <= query.bound(); detours++) {
      long before = cells;
      cells += flood(query.budget());
      if ((marks[marksOf(start >>> 6) + (detours & 1)] & (1L << start)) != 0) {
        return direct + 2 * detours;
      }
      if (before < Enclosure.WORTH_CHECKING
          && cells >= Enclosure.WORTH_CHECKING
          && Enclosure.holdsStarts(query)) {
        break;
      }
      seedDetours();
    }
    return NO_ROUTE;
  }

  private void begin(RouteQuery query) {
    for (int at = 0; at < marked.size(); at++) {
      int mark = marked.get(at);
      marks[mark] = 0;
      marks[mark + 1] = 0;
    }
    for (int at = 0; at < queue.size; at++) {
      marks[marksOf(queue.words[at]) + SEEDS] = 0;
    }
    marked.clear();
    queue.size = 0;
    detours = 0;
    start = query.starts()[0];
    target = query.targets()[0];
    startRowBegin = (start >>> 6) - (start >>> 6) % wordsPerRow;
    for (int position : query.terrain().closed()) {
      int mark = marksOf(position >>> 6);
      marks[mark] |= 1L << position;
      marks[mark + 1] |= 1L << position;
      marked.add(mark);
    }
  }

  private int marksOf(int word) {
    return ((word - (start >>> 6)) & wordMask) * MARKS;
  }

  /**
   * Adds those of these cells that are open and not yet reached to a word's seeds, without a
   * branch.
   */
  private void offer(int word, int side, long cells) {
    int mark = marksOf(word);
    long waiting = marks[mark + SEEDS];
    long fresh = cells & open[word] & ~(marks[mark] | marks[mark + 1]);
    marks[mark + SEEDS] = waiting | fresh;
    queue.words[queue.size] = word;
    queue.sides[queue.size] = side;
    // Only zero has 64 leading zeros.
    queue.size += (Long.numberOfLeadingZeros(waiting) & ~Long.numberOfLeadingZeros(fresh)) >>> 6;
  }

  /** Makes all moves towards the start from the seeds, and says how many cells that reaches. */
  private long flood(Budget budget) {
    long cells = 0;
    for (int at = 0; at < queue.size; at++) {
      queue.makeRoom(3);
      long gained = fill(queue.words[at], queue.sides[at]);
      queue.gains[at] = gained;
      cells += Long.bitCount(gained);
      unpaid += Long.bitCount(gained);
      if (unpaid >= CELLS_PER_PAYMENT) {
        pay(budget);
      }
    }
    return cells;
  }

  private void pay(Budget budget) {
    int cells = unpaid;
    unpaid = 0;
    budget.spend(cells);
  }

  private long fill(int word, int side) {
    int mark = marksOf(word);
    long reached = marks[mark] | marks[mark + 1];
    long free = open[word] & ~reached;
    long seeds = marks[mark + SEEDS];
    long gained = 0;
    if (side <= 0) {
      gained = rightward(seeds, free & upToStart(side));
    }
    if (side >= 0) {
      gained |= leftward(seeds, free & fromStart(side));
    }
    marks[mark + SEEDS] = 0;
    marks[mark + (detours & 1)] |= gained;
    marked.makeRoom(1)[marked.size()] = mark;
    marked.setSize(marked.size() + (Long.numberOfLeadingZeros(reached) >>> 6));
    if (side != 0 && (gained & (side < 0 ? HIGHEST_BIT : 1)) != 0) {
      int step = side < 0 ? 1 : -1;
      offer(word + step, side + step, side < 0 ? 1 : HIGHEST_BIT);
    }
    if (word < startRowBegin) {
      offer(word + wordsPerRow, side, gained);
    } else if (word >= startRowBegin + wordsPerRow) {
      offer(word - wordsPerRow, side, gained);
    }
    return gained;
  }

  /** The cells of a word that lie in the start's column or left of it. */
  private long upToStart(int side) {
    return side == 0 ? -1L >>> ~start : side >> 31;
  }

  private long fromStart(int side) {
    return side == 0 ? -1L << start : -side >> 31;
  }

  /**
   * The cells that seeds reach within their runs of free cells. The carry of a sum runs just so
   * far.
   */
  private static long rightward(long seeds, long free) {
    long own = seeds & free;
    return (((free + own) ^ free) & free) | own;
  }

  /** No carry runs this way, so the reach doubles six times, as in Kogge and Stone's adder. */
  private static long leftward(long seeds, long free) {
    long reached = seeds & free;
    long runs = free;
    for (int reach = 1; reach < Long.SIZE; reach *= 2) {
      reached |= runs & (reached >>> reach);
      runs &= runs >>> reach;
    }
    return reached;
  }

  /** Begins the next round with the moves that lead away from the start. */
  private void seedDetours() {
    Round done = queue;
    queue = lastRound;
    lastRound = done;
    queue.size = 0;
    for (int at = 0; at < done.size; at++) {
      int word = done.words[at];
      int side = done.sides[at];
      long goingLeft = done.gains[at] & upToStart(side);
      long goingRight = done.gains[at] & fromStart(side);
      queue.makeRoom(6);
      offer(word, side, goingLeft >>> 1 | goingRight << 1);
      if ((goingLeft & 1) != 0) {
        offer(word - 1, side - 1, HIGHEST_BIT);
      }
      if (goingRight < 0) {
        offer(word + 1, side + 1, 1);
      }
      if (word < startRowBegin + wordsPerRow) {
        offer(word - wordsPerRow, side, done.gains[at]);
      }
      if (word >= startRowBegin) {
        offer(word + wordsPerRow, side, done.gains[at]);
      }
    }
  }

  /** The first shortest route, whose {@link #steps} were just found. */
  Trail firstRoute(Terrain terrain, int steps) {
    int stride = floor.stride();
    int[] positions = new int[steps + 1];
    int[] numbers = new int[steps];
    int position = start;
    int down = 0;
    int right = 0;
    int phase = detours & 1;
    positions[0] = start;
    for (int step = 0; step < steps; step++) {
      // A move that heads back for the start undoes a detour. These have a bit for each move.
      int undoing =
          (-down >>> 31) | (down >>> 31) << 1 | (-right >>> 31) << 2 | (right >>> 31) << 3;
      int nearer =
          has(position - stride, phase ^ (undoing & 1))
              | has(position + stride, phase ^ (undoing >>> 1 & 1)) << 1
              | has(position - 1, phase ^ (undoing >>> 2 & 1)) << 2
              | 1 << 3;
      int move = Integer.numberOfTrailingZeros(nearer);
      int sign = 2 * (move & 1) - 1;
      int sideways = sign & -(move >>> 1);
      down += sign - sideways;
      right += sideways;
      position += (sign - sideways) * stride + sideways;
      phase ^= undoing >>> move & 1;
      positions[step + 1] = position;
      numbers[step] = move;
    }
    return new Trail(terrain, positions, numbers);
  }

  /** 1 if the position was reached in a round of this phase, and else 0. */
  private int has(int position, int phase) {
    int mark = marksOf(position >>> 6);
    return (int) ((marks[mark + phase] & ~marks[mark + (phase ^ 1)]) >>> position) & 1;
  }
}
