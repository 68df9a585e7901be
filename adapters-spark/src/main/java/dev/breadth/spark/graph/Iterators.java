package dev.breadth.spark.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;

/** Spark's tasks take and give iterators. */
final class Iterators {
  private Iterators() {}

  static <T> Iterator<T> of(T only) {
    return List.of(only).iterator();
  }

  static <T> List<T> toList(Iterator<T> items) {
    List<T> list = new ArrayList<>();
    items.forEachRemaining(list::add);
    return list;
  }

  /** The iterator of a stream would hold all that one item gives. */
  static <T, R> Iterator<R> flatMap(Iterator<T> items, Function<T, Iterator<R>> mapper) {
    return new Iterator<>() {
      private Iterator<R> current = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!current.hasNext() && items.hasNext()) {
          current = mapper.apply(items.next());
        }
        return current.hasNext();
      }

      @Override
      public R next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return current.next();
      }
    };
  }
}
