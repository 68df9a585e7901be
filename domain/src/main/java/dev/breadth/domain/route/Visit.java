package dev.breadth.domain.route;

import java.util.Optional;
import java.util.function.Function;

/**
 * A state's place in the search tree.
 *
 * @param start its nearest start
 * @param previous the state it was first reached from; empty for a start
 */
public record Visit<S>(S state, int depth, S start, Optional<S> previous) {
  public <T> Visit<T> map(Function<S, T> mapper) {
    return new Visit<>(mapper.apply(state), depth, mapper.apply(start), previous.map(mapper));
  }
}
