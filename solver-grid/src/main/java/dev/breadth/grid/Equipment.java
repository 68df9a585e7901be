package dev.breadth.grid;

import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Grid;
import dev.breadth.domain.grid.Move;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.grid.Mover;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.ReverseMoves;
import dev.breadth.kernel.grid.LowerBound;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;

/**
 * Movement with keys and with walls to break. From its low bits up, a state holds the position, a
 * bit for each key held, and the number of walls broken.
 *
 * <p>A move that ends on a wall costs one break, however many walls a large mover then covers. A
 * locked door cannot be broken, and counts as a wall beside a diagonal.
 */
final class Equipment {
  /** No legal state. */
  static final long BLOCKED = -1;

  private static final int MANY_BREAKS = 4;

  private final Grid grid;
  private final Terrain positions;
  private final Terrain backwards;
  private final Terrain cells;
  private final Mover mover;
  private final int breaks;
  private final int breakCost;
  private final int keyShift;
  private final int breakShift;

  /** Whether the moves that break no wall are just the terrain's, which it finds in one look-up. */
  private final boolean isPlainOnFloor;

  /** By symbol: the bit of a state that it gives as a key, and that it asks for as a door. */
  private final long[] given;

  private final long[] asked;

  /** {@code mayChange} says that the terrain may get costs later. */
  Equipment(Grid grid, Terrain positions, Keys keys, int breaks, boolean mayChange) {
    this.grid = grid;
    this.positions = positions;
    this.backwards = positions.reversed();
    this.cells = positions.cells();
    this.mover = positions.mover();
    this.given = new long[grid.symbols().size()];
    this.asked = new long[grid.symbols().size()];
    this.keyShift = Integer.SIZE - Integer.numberOfLeadingZeros(positions.base().indexBound() - 1);
    this.breakShift = assignKeyBits(keys, keyShift);
    // Without doors no best route is longer than this, so such a supply need not be counted.
    long longest =
        positions.isFlat() && !positions.hasCosts() && !mayChange
            ? grid.rows() + grid.columns()
            : (long) grid.floors() * grid.rows() * grid.columns();
    boolean isEndless = !hasDoors() && breaks >= longest;
    this.breaks = isEndless ? 1 : breaks;
    this.breakCost = isEndless ? 0 : 1;
    this.isPlainOnFloor =
        !hasDoors() && cells == positions && mover.radius() == 0 && positions.hasOnlyOffsets();
    if (breakShift + Long.SIZE - Long.numberOfLeadingZeros(this.breaks + 1L) >= Long.SIZE) {
      throw new LimitException(
          "the cells, keys and breaks make more than 2^63 states; give fewer --keys or a lower --break");
    }
  }

  /** A key without a door changes nothing, and gets no bit. Returns the first bit left over. */
  private int assignKeyBits(Keys keys, int firstBit) {
    int bit = firstBit;
    for (String letter : keys.letters()) {
      int key = grid.indexOf(letter);
      int door = grid.indexOf(Keys.doorOf(letter));
      if (door >= 0) {
        asked[door] = 1L << bit++;
        if (key >= 0) {
          given[key] = asked[door];
        }
      }
    }
    return bit;
  }

  private boolean hasDoors() {
    return breakShift > keyShift;
  }

  long stateBound() {
    return (breaks * (long) breakCost + 1) << breakShift;
  }

  /** Broken walls only ever take moves away. */
  OptionalInt burdenShift() {
    return breaks * breakCost > 0 ? OptionalInt.of(breakShift) : OptionalInt.empty();
  }

  /** With fewer, a search of every state is quicker, as it takes a bit a state and all cores. */
  boolean hasManyBreaks() {
    return breaks * breakCost >= MANY_BREAKS;
  }

  /** What a state would need to the nearest of some targets if there were no walls or doors. */
  ToDoubleFunction<Long> costLeft(int[] targets) {
    LowerBound bound = LowerBound.onCost(positions, targets, /* breaksWalls= */ breaks > 0);
    double one = (double) positions.costUnit().one();
    return state -> bound.at(position(state)) / one;
  }

  int position(long state) {
    return (int) (state & ((1L << keyShift) - 1));
  }

  /**
   * The state of a mover that begins here, with any keys that it stands on; or {@link #BLOCKED}.
   */
  long start(int position) {
    if (!positions.canStand(position)) {
      return BLOCKED;
    }
    long held = covered(given, position);
    return (covered(asked, position) & ~held) == 0 ? position | held : BLOCKED;
  }

  /** Whether walls alone do not rule out that a route ends here. */
  boolean mayEndAt(int position) {
    return positions.canStand(position) || (breaks > 0 && positions.fits(position));
  }

  Optional<CostUnit> costUnit() {
    return positions.hasCosts() ? Optional.of(positions.costUnit()) : Optional.empty();
  }

  void moves(long state, PackedMoves moves) {
    int from = position(state);
    int plain = isPlainOnFloor ? positions.legalMoves(from) : 0;
    int[] offsets = positions.offsets(from);
    if (isPlainOnFloor && state >>> breakShift == breaks) {
      for (; plain != 0; plain &= plain - 1) {
        int number = Integer.numberOfTrailingZeros(plain);
        offer(from, number, state + offsets[number], moves);
      }
      return;
    }
    for (int number = 0, count = positions.moveCount(from);
        number < count;
        number++, plain >>>= 1) {
      long to = (plain & 1) != 0 ? state + offsets[number] : after(state, number);
      if (to != BLOCKED) {
        offer(from, number, to, moves);
      }
    }
  }

  private void offer(int from, int number, long to, PackedMoves moves) {
    String label = positions.move(from, number).label();
    if (positions.hasCosts()) {
      moves.add(label, to, positions.cost(from, number, position(to)));
    } else {
      moves.add(label, to);
    }
  }

  /** A key does not tell whether it was just picked up, so moves are undone only without doors. */
  Optional<ReverseMoves> reverseMoves() {
    return hasDoors() ? Optional.empty() : Optional.of(this::sources);
  }

  private void sources(long to, LongConsumer source) {
    int position = position(to);
    long breaksBefore =
        to - position - (positions.canStand(position) ? 0 : (long) breakCost << breakShift);
    for (int number = 0; breaksBefore >= 0 && number < positions.moveCount(position); number++) {
      int from = backwards.landing(position, number);
      if (from != Terrain.NOWHERE
          && after(breaksBefore + from, positions.opposite(position, number, from)) == to) {
        source.accept(breaksBefore + from);
      }
    }
  }

  private long after(long state, int number) {
    int from = position(state);

    int to = positions.landing(from, number);
    if (to == Terrain.NOWHERE) {
      return BLOCKED;
    }
    boolean isWall = !positions.canStand(to);
    if (isWall && (state >>> breakShift == breaks || !positions.fits(to))) {
      return BLOCKED;
    }
    Move move = positions.move(from, number);
    boolean cutsCorners = mover.moves() == MoveSet.EIGHT && move.isDiagonal();
    if ((covered(asked, to) & ~state) != 0 || (cutsCorners && !passesCorners(state, move))) {
      return BLOCKED;
    }
    long moved = (state - from + to) | covered(given, to);
    return isWall ? moved + ((long) breakCost << breakShift) : moved;
  }

  /**
   * The two cells that a diagonal cuts between are where the mover's leading edges meet its
   * trailing ones.
   */
  private boolean passesCorners(long state, Move move) {
    int size = mover.size();
    int leadingRow = move.rows() > 0 ? size : -1;
    int trailingRow = move.rows() > 0 ? 0 : size - 1;
    int leadingColumn = move.columns() > 0 ? size : -1;
    int trailingColumn = move.columns() > 0 ? 0 : size - 1;
    return mover
        .corners()
        .allows(
            isClear(state, leadingRow, trailingColumn), isClear(state, trailingRow, leadingColumn));
  }

  /** A round mover needs room for all of itself there, as it does without equipment. */
  private boolean isClear(long state, int rows, int columns) {
    // The walls around the map spare the division that finds its edges.
    int cell =
        mover.wraps()
            ? cells.shifted(position(state), rows, columns)
            : position(state) + rows * cells.base().stride() + columns;
    return mover.radius() > 0
        ? positions.canStand(cell) && (covered(asked, cell) & ~state) == 0
        : cells.canStand(cell) && (!hasDoors() || (asked[symbolAt(cell)] & ~state) == 0);
  }

  /** The bits of all symbols under the mover. */
  private long covered(long[] bitsOfSymbol, int position) {
    if (!hasDoors()) {
      return 0;
    }
    return cells == positions
        ? bitsOfSymbol[symbolAt(position)]
        : positions
            .cellsUnder(position)
            .mapToLong(cell -> bitsOfSymbol[symbolAt(cell)])
            .reduce(0, (some, more) -> some | more);
  }

  private int symbolAt(int cell) {
    return grid.symbolIndexAt(cells.base().cell(cell));
  }
}
