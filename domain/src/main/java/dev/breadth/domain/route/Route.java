package dev.breadth.domain.route;

import dev.breadth.kernel.collection.FixedList;
import java.util.List;
import java.util.function.Function;

/**
 * A walk from a start.
 *
 * @param states both ends included
 * @param moves the label of each move; empty if moves have none, as in a graph
 */
public record Route<S>(List<S> states, List<String> moves) {
  public Route {
    if (states.isEmpty() || !(moves.isEmpty() || moves.size() == states.size() - 1)) {
      throw new IllegalArgumentException(
          states.size() + " states do not fit " + moves.size() + " moves");
    }
    states = FixedList.copyOf(states);
    moves = FixedList.copyOf(moves);
  }

  /** The number of moves. */
  public long steps() {
    return states.size() - 1L;
  }

  public <T> Route<T> map(Function<S, T> mapper) {
    return new Route<>(Views.map(states, mapper), moves);
  }
}
