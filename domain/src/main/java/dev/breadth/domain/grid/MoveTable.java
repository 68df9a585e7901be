package dev.breadth.domain.grid;

import dev.breadth.domain.failure.BadInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where each move leads on one floor plan, whatever its walls. The moves of a position are numbered
 * in tie order: those within its floor, then below and above, then one to each cell of its portal.
 */
final class MoveTable {
  private static final Move BELOW = new Move("below", 0, 0);
  private static final Move ABOVE = new Move("above", 0, 0);
  private static final Move PORTAL = new Move("portal", 0, 0);

  private final Floor floor;
  private final Mover mover;
  private final Passages passages;
  private final boolean isHexagonal;
  private final boolean hasDiagonals;
  private final int flatCount;
  private final int firstPortal;

  /** The moves within a floor from a cell that is not shifted, then those from one that is. */
  private final Move[] flatMoves;

  /** The {@link Passages#directions} of each of those. */
  private final int[] directions;

  /** What the moves add to the index of a cell that is not shifted, and of one that is. */
  private final int[][] offsets;

  /** Made when first needed, since many searches never ask. */
  private @Nullable Neighborhoods neighborhoods;

  MoveTable(Floor floor, Mover mover, Passages passages) {
    this.floor = floor;
    this.mover = mover;
    this.passages = passages;
    this.isHexagonal = mover.moves().isHexagonal();
    this.hasDiagonals = mover.moves() == MoveSet.EIGHT;
    this.flatCount = mover.moves().moves().size();
    this.firstPortal = flatCount + (floor.floors() > 1 ? 2 : 0);
    this.flatMoves = new Move[isHexagonal ? 2 * flatCount : flatCount];
    this.offsets = new int[2][flatCount];
    this.directions = new int[flatMoves.length];
    for (int at = 0; at < flatMoves.length; at++) {
      Move move =
          at < flatCount
              ? mover.moves().moves().get(at)
              : mover.moves().shiftedMoves().get(at - flatCount);
      flatMoves[at] = move;
      offsets[at / flatCount][at % flatCount] = move.rows() * floor.stride() + move.columns();
      directions[at] = passages.isOneWay() ? Passages.directions(move.label()) : 0;
    }
    int staggered = mover.moves().shiftsRows() ? floor.rows() : floor.columns();
    if (isHexagonal && mover.wraps() && staggered % 2 != 0) {
      throw new BadInputException(
          "the edges of these hexagons do not fit together, as the map has an odd number of "
              + (mover.moves().shiftsRows() ? "rows" : "columns")
              + "; add or remove one");
    }
  }

  Passages passages() {
    return passages;
  }

  /** Whether the moves within a floor are all there is, and no arrow restricts them. */
  boolean isFlat() {
    return floor.floors() == 1 && passages == Passages.NONE;
  }

  int mostMoves() {
    return firstPortal + passages.largestPortal();
  }

  int count(int from) {
    return firstPortal + passages.portalsLike(from).length;
  }

  /** Where a position's moves begin in {@link #flatMoves}. */
  private int firstOf(int from) {
    return flatCount * shiftOf(from);
  }

  private int shiftOf(int from) {
    return isHexagonal ? mover.moves().shift(floor.row(from), from - 1) : 0;
  }

  /** What each move of a position adds to it. It is shared: never write to it. */
  int[] offsets(int from) {
    return offsets[shiftOf(from)];
  }

  /** A bit for each move within the floor that no wall bars, if all moves go to neighbors. */
  int legalMoves(int from, Floor open) {
    Neighborhoods known = neighborhoods;
    if (known == null) {
      known = Neighborhoods.of(mover);
      neighborhoods = known;
    }
    return known.legalMoves(open, from, shiftOf(from));
  }

  /** The number of U or D, for that of UL, UR, DL or DR. */
  static int uprightPart(int diagonal) {
    return (diagonal >> 1) & 1;
  }

  static int sidewaysPart(int diagonal) {
    return 2 + (diagonal & 1);
  }

  Move move(int from, int number) {
    if (number < flatCount) {
      return flatMoves[firstOf(from) + number];
    }
    return number >= firstPortal ? PORTAL : number == flatCount ? BELOW : ABOVE;
  }

  boolean isDiagonal(int number) {
    return hasDiagonals && number >= 4 && number < 8;
  }

  /** Where a move ends, or {@link Terrain#NOWHERE}. {@code open} is any floor of this size. */
  int landing(int from, int number, Floor open, boolean isReversed) {
    if (number < flatCount) {
      int slot = firstOf(from) + number;
      int to = landing(from, flatMoves[slot], open);
      int heading = isReversed ? Passages.opposite(directions[slot]) : directions[slot];
      return to != Terrain.NOWHERE && passages.allows(from, to, heading) ? to : Terrain.NOWHERE;
    }
    if (number < firstPortal) {
      long to = from + (number == flatCount ? -1L : 1L) * floor.floorStride();
      return to >= 0 && to < floor.indexBound() && passages.joins(from, (int) to)
          ? (int) to
          : Terrain.NOWHERE;
    }
    int[] portals = passages.portalsLike(from);
    int at = number - firstPortal;
    return at < portals.length && portals[at] != from ? portals[at] : Terrain.NOWHERE;
  }

  /**
   * An open cell lies on the map, which spares a division. Not even a knight can leap from one side
   * of the map onto the other, or onto the next floor.
   */
  int landing(int from, Move move, Floor open) {
    int to = from + move.rows() * floor.stride() + move.columns();
    return to >= 0 && to < floor.indexBound() && open.isOpen(to)
        ? to
        : floor.shifted(from, move.rows(), move.columns(), mover.wraps());
  }

  /** The number of the move that leads back, from where this one ends. */
  int opposite(int from, int number, int to) {
    if (number >= flatCount) {
      return number < firstPortal
          ? 2 * flatCount + 1 - number
          : firstPortal + Arrays.binarySearch(passages.portalsLike(from), from);
    }
    return switch (mover.moves()) {
      case FOUR, EIGHT -> number < 4 ? number ^ 1 : number ^ 3;
      case KNIGHT, HEX_ODD_R, HEX_EVEN_R -> flatCount - 1 - number;
      case HEX_ODD_Q, HEX_EVEN_Q -> {
        int offset = -offsets(from)[number];
        int[] returns = offsets(to);
        int back = 0;
        while (returns[back] != offset) {
          back++;
        }
        yield back;
      }
    };
  }

  /**
   * As {@link #legalMoves}, for one move: where it leads, or {@link Terrain#NOWHERE}. Walls are
   * hard to predict, so it does not branch on them.
   */
  int step(int from, int number, long[] open) {
    int[] own = offsets(from);
    int to = from + own[number];
    long isLegal = open[to >>> 6] >>> to;
    if (isDiagonal(number)) {
      int upright = from + own[uprightPart(number)];
      int sideways = from + own[sidewaysPart(number)];
      isLegal &=
          mover
              .corners()
              .allowed(open[upright >>> 6] >>> upright, open[sideways >>> 6] >>> sideways);
    }
    return to | (((int) isLegal & 1) - 1);
  }
}
