package dev.breadth.domain.answer;

/** A column of a {@link Finding.Table}. */
public record Column(String name, Type type) {
  /** What the cells of a column hold. */
  public enum Type {
    /**
     * The name of a state, as text. Where a solver has several columns for a state, it is split.
     */
    STATE,
    TEXT,
    WHOLE,
    DECIMAL
  }
}
