package dev.breadth.domain.route;

import dev.breadth.domain.budget.Budget;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Something about the shortest routes, or the proof that there is none. */
public sealed interface Outcome<T> {
  /** There is a route. */
  record Found<T>(T value) implements Outcome<T> {}

  /** There is no route. */
  record None<T>(NoRoute reason) implements Outcome<T> {}

  static <T> Outcome<T> found(T value) {
    return new Found<>(value);
  }

  static <T> Outcome<T> none(NoRoute reason) {
    return new None<>(reason);
  }

  /** What a search finds, unless an obstacle settles the question without it. */
  static <T> Outcome<T> unless(
      Optional<NoRoute> obstacle, Budget budget, Supplier<Outcome<T>> search) {
    if (obstacle.isEmpty()) {
      return search.get();
    }
    return none(obstacle.get() == NoRoute.UNREACHABLE ? NoRoute.after(budget) : obstacle.get());
  }

  default <R> R fold(Function<T, R> ifFound, Function<NoRoute, R> ifNone) {
    return this instanceof Found<T> found
        ? ifFound.apply(found.value())
        : ifNone.apply(((None<T>) this).reason());
  }

  default <R> Outcome<R> map(Function<T, R> mapper) {
    return this instanceof Found<T> found
        ? found(mapper.apply(found.value()))
        : none(((None<T>) this).reason());
  }

  default boolean isFound() {
    return this instanceof Found;
  }

  default T orElse(T other) {
    return this instanceof Found<T> found ? found.value() : other;
  }

  /** The value; throws {@link NoSuchElementException} if there is no route. */
  default T orElseThrow() {
    return fold(
        value -> value,
        reason -> {
          throw new NoSuchElementException("no route: " + reason.label());
        });
  }
}
