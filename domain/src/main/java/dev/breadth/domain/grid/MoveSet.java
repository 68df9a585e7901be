package dev.breadth.domain.grid;

import java.util.ArrayList;
import java.util.List;

/**
 * The moves that a mover has within a floor, in the order that breaks ties. Each has its opposite.
 *
 * <p>On a map of hexagons, every other row lies half a cell to the right, or every other column
 * half a cell lower. The rows and columns that a move adds then depend on whether its cell is
 * {@linkplain #isShifted shifted}. Its label gives its direction as drawn.
 */
public enum MoveSet {
  FOUR("4", "U D L R"),
  EIGHT("8", "U D L R UL UR DL DR"),
  KNIGHT("knight", "UUL UUR ULL URR DLL DRR DDL DDR"),
  /** Hexagons whose odd rows are shifted right. */
  HEX_ODD_R(/* shiftsRows= */ true),
  /** Hexagons whose even rows are shifted right. */
  HEX_EVEN_R(/* shiftsRows= */ true),
  /** Hexagons whose odd columns are shifted down. */
  HEX_ODD_Q(/* shiftsRows= */ false),
  /** Hexagons whose even columns are shifted down. */
  HEX_EVEN_Q(/* shiftsRows= */ false);

  @SuppressWarnings("ImmutableEnumChecker") // It is a List.copyOf.
  private final List<Move> moves;

  @SuppressWarnings("ImmutableEnumChecker") // So is this.
  private final List<Move> shiftedMoves;

  private final String word;
  private final boolean isHexagonal;

  MoveSet(String word, String labels) {
    this.word = word;
    this.isHexagonal = false;
    this.moves = spelled(labels, labels);
    this.shiftedMoves = moves;
  }

  MoveSet(boolean shiftsRows) {
    this.word = "hex";
    this.isHexagonal = true;
    this.moves =
        spelled(
            shiftsRows ? "UL UR L R DL DR" : "UL U UR DL DR D",
            shiftsRows ? "UL U L R DL D" : "UL U UR L R D");
    this.shiftedMoves =
        spelled(
            shiftsRows ? "UL UR L R DL DR" : "U UL UR DL D DR",
            shiftsRows ? "U UR L R D DR" : "U L R DL D DR");
  }

  /** Each letter of an offset stands for one row or column. */
  private static List<Move> spelled(String labels, String offsets) {
    String[] names = labels.split(" ", -1);
    List<Move> spelled = new ArrayList<>();
    for (String offset : offsets.split(" ", -1)) {
      int rows = 0;
      int columns = 0;
      for (int at = 0; at < offset.length(); at++) {
        switch (offset.charAt(at)) {
          case 'U' -> rows--;
          case 'D' -> rows++;
          case 'L' -> columns--;
          default -> columns++;
        }
      }
      spelled.add(new Move(names[spelled.size()], rows, columns));
    }
    return List.copyOf(spelled);
  }

  /** What users call it, such as {@code 8}. All four layouts of hexagons are {@code hex}. */
  public String word() {
    return word;
  }

  /** The moves from a cell that is not shifted, as no square is. */
  public List<Move> moves() {
    return moves;
  }

  List<Move> shiftedMoves() {
    return shiftedMoves;
  }

  public boolean isHexagonal() {
    return isHexagonal;
  }

  /** Whether the cells are hexagons whose rows, and not whose columns, are shifted. */
  public boolean shiftsRows() {
    return this == HEX_ODD_R || this == HEX_EVEN_R;
  }

  /** Whether a cell lies half a cell to the right, or half a cell lower. */
  public boolean isShifted(int row, int column) {
    return shift(row, column) == 1;
  }

  /** The same as 1 or 0, for kernels that should not branch on it. */
  public int shift(int row, int column) {
    return isHexagonal
        ? ((shiftsRows() ? row : column) ^ (this == HEX_EVEN_R || this == HEX_EVEN_Q ? 1 : 0)) & 1
        : 0;
  }
}
