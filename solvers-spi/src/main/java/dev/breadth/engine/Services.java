package dev.breadth.engine;

import java.util.List;
import java.util.Optional;

/** The port through which a {@link Catalog} gets its solvers, formats and other services. */
public interface Services {
  /** The built-in services of a type, then those of jars. They are made once, when first wanted. */
  <T> List<T> of(Class<T> type);

  /** The jar that a service came from; empty if it is built in. */
  default Optional<String> jarOf(Object service) {
    return Optional.empty();
  }

  /** Makes the services that nobody has wanted yet, so that their flaws show. */
  default void makeAll() {}

  /** What has been left out so far, by the name of the jar. */
  default List<Rejection> rejections() {
    return List.of();
  }
}
