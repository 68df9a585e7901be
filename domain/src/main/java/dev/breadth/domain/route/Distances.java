package dev.breadth.domain.route;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;

/** The depth of every reachable state, kept in whatever layout the search filled. */
public interface Distances<S> {
  /** The fewest moves to {@code state}; empty if it was not reached. */
  OptionalInt depthOf(S state);

  /** Gives each reached state with its depth: nearest first, and always in the same order. */
  void forEach(ObjIntConsumer<S> action);

  /** A copy, in the order of {@link #forEach}. */
  default Map<S, Integer> toMap() {
    Map<S, Integer> depths = new LinkedHashMap<>();
    forEach(depths::put);
    return depths;
  }
}
