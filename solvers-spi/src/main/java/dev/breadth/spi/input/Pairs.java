package dev.breadth.spi.input;

import java.util.Optional;

/** The model of a file that asks for many routes. */
public interface Pairs extends Series<Pair> {
  /** These pairs; closing the result closes {@code pairs}. */
  static Pairs from(Series<Pair> pairs) {
    return new Pairs() {
      @Override
      public Optional<Pair> next() {
        return pairs.next();
      }

      @Override
      public void close() {
        pairs.close();
      }
    };
  }
}
