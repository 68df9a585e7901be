package dev.breadth.domain.grid;

/** What a cell shows, and what its file's format takes that for. */
public record Symbol(String text, Ground ground) {
  /** Whether a mover can stand on it. */
  public enum Ground {
    FLOOR,
    WALL,
    /** The format does not say; the user has to. */
    UNDECIDED
  }

  /** A symbol of a typed map: {@code # X x} are walls, and {@code . O o * S E T G} are floor. */
  public static Symbol typed(String text) {
    return new Symbol(
        text,
        switch (text) {
          case "#", "X", "x" -> Ground.WALL;
          case ".", "O", "o", "*", "S", "E", "T", "G" -> Ground.FLOOR;
          default -> Ground.UNDECIDED;
        });
  }
}
