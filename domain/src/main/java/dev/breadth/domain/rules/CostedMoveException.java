package dev.breadth.domain.rules;

/**
 * Rules gave a move a cost, in a search that only counts moves. The command line then starts again,
 * cheapest first.
 */
public final class CostedMoveException extends RuntimeException {
  public CostedMoveException() {
    super("a move has a cost, so these rules need Search.cheapest");
  }
}
