package dev.breadth.domain.grid;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which moves are legal for each pattern of walls around a cell. One look-up takes the place of a
 * test for each move and each corner, none of which a processor could predict.
 */
final class Neighborhoods {
  private static final int PATTERNS = 1 << 9;
  private static final Map<List<Enum<?>>, Neighborhoods> MADE = new ConcurrentHashMap<>();

  /** A bit for each move, by the pattern of a cell that is not shifted, and then of one that is. */
  private final byte[] legal = new byte[2 * PATTERNS];

  private Neighborhoods(MoveSet moves, Corners corners) {
    for (int pattern = 0; pattern < legal.length; pattern++) {
      List<Move> own = pattern < PATTERNS ? moves.moves() : moves.shiftedMoves();
      for (int number = 0; number < own.size(); number++) {
        Move move = own.get(number);
        boolean passes =
            moves != MoveSet.EIGHT
                || !move.isDiagonal()
                || corners.allows(
                    isOpen(pattern, move.rows(), 0), isOpen(pattern, 0, move.columns()));
        legal[pattern] |=
            (byte) (passes && isOpen(pattern, move.rows(), move.columns()) ? 1 << number : 0);
      }
    }
  }

  /** For a mover whose moves all go to neighbors. */
  static Neighborhoods of(Mover mover) {
    return MADE.computeIfAbsent(
        List.of(mover.moves(), mover.corners()),
        _ -> new Neighborhoods(mover.moves(), mover.corners()));
  }

  private static boolean isOpen(int pattern, int down, int right) {
    return (pattern >>> (3 * (down + 1) + right + 1) & 1) != 0;
  }

  /** A bit for each legal move of a cell of the map. {@code shift} is its {@link MoveSet#shift}. */
  int legalMoves(Floor floor, int index, int shift) {
    long[] open = floor.bits();
    int stride = floor.stride();
    int pattern =
        threeFrom(open, index - stride - 1)
            | threeFrom(open, index - 1) << 3
            | threeFrom(open, index + stride - 1) << 6;
    return legal[shift * PATTERNS + pattern] & 0xFF;
  }

  /** They may span two words. Two shifts, since one by 64 is by 0. */
  private static int threeFrom(long[] open, int index) {
    return (int) (open[index >>> 6] >>> index | open[(index + 2) >>> 6] << 1 << ~index) & 7;
  }
}
