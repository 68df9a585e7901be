package dev.breadth.domain.answer;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A function that does not work out the same thing twice in a row. For one thread. */
final class LastAnswer<T, R> implements Function<T, R> {
  private final Function<T, R> function;
  private @Nullable T argument;
  private @Nullable R result;

  LastAnswer(Function<T, R> function) {
    this.function = function;
  }

  @Override
  public R apply(T next) {
    if (result == null || !next.equals(argument)) {
      result = function.apply(next);
      argument = next;
    }
    return result;
  }
}
