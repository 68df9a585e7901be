package dev.breadth.spi.input;

import dev.breadth.domain.failure.BadInputException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Items that arrive one at a time, so that any number of them fits in memory. For one thread. */
public interface Series<T> extends AutoCloseable {
  /**
   * The next item, or empty at the end.
   *
   * @throws BadInputException if the rest cannot be read
   */
  Optional<T> next();

  @Override
  default void close() {}

  /** The items changed by {@code mapper}. Closing the result closes this. */
  default <R> Series<R> map(Function<T, R> mapper) {
    return derive(() -> next().map(mapper));
  }

  /** The items that pass {@code test}. Closing the result closes this. */
  default Series<T> keep(Predicate<T> test) {
    return derive(() -> {
      Optional<T> item = next();
      while (item.isPresent() && !test.test(item.get())) {
        item = next();
      }
      return item;
    });
  }

  /** The items that {@code reader} makes from this series. Closing the result closes this. */
  default <R> Series<R> derive(Supplier<Optional<R>> reader) {
    return new Series<>() {
      @Override
      public Optional<R> next() {
        return reader.get();
      }

      @Override
      public void close() {
        Series.this.close();
      }
    };
  }

  /** Gives each remaining item to {@code action}, then closes. */
  default void forEach(Consumer<T> action) {
    try {
      for (Optional<T> item = next(); item.isPresent(); item = next()) {
        action.accept(item.get());
      }
    } finally {
      close();
    }
  }

  static <T> Series<T> of(List<T> items) {
    Iterator<T> rest = items.iterator();
    return () -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty();
  }
}
