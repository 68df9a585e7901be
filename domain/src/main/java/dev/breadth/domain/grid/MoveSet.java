package dev.breadth.domain.grid;

import java.util.ArrayList;
import java.util.List;

/** The moves that a mover has, in the order that breaks ties. Each has its opposite. */
public enum MoveSet {
  FOUR("4", "U D L R"),
  EIGHT("8", "U D L R UL UR DL DR"),
  KNIGHT("knight", "UUL UUR ULL URR DLL DRR DDL DDR");

  @SuppressWarnings("ImmutableEnumChecker") // It is a List.copyOf.
  private final List<Move> moves;

  private final String word;

  MoveSet(String word, String labels) {
    this.word = word;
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

  /** What users call it, such as {@code 8}. */
  public String word() {
    return word;
  }

  public List<Move> moves() {
    return moves;
  }
}
