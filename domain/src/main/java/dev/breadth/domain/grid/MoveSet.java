package dev.breadth.domain.grid;

import java.util.ArrayList;
import java.util.List;

/** The moves that a mover has, in the order that breaks ties. Each has its opposite. */
public enum MoveSet {
  FOUR("U D L R"),
  EIGHT("U D L R UL UR DL DR"),
  KNIGHT("UUL UUR ULL URR DLL DRR DDL DDR");

  @SuppressWarnings("ImmutableEnumChecker") // It is a List.copyOf.
  private final List<Move> moves;

  MoveSet(String labels) {
    List<Move> spelled = new ArrayList<>();
    for (String label : labels.split(" ", -1)) {
      spelled.add(spelledBy(label));
    }
    this.moves = List.copyOf(spelled);
  }

  private static Move spelledBy(String label) {
    int rows = 0;
    int columns = 0;
    for (int at = 0; at < label.length(); at++) {
      switch (label.charAt(at)) {
        case 'U' -> rows--;
        case 'D' -> rows++;
        case 'L' -> columns--;
        default -> columns++;
      }
    }
    return new Move(label, rows, columns);
  }

  public List<Move> moves() {
    return moves;
  }
}
