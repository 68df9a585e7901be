package dev.breadth.domain.route;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Lists that compute each element when asked, so that a large result holds no object a state. */
public final class Views {
  private Views() {}

  public static <T> List<T> of(int size, IntFunction<T> element) {
    return new Computed<>(size, element);
  }

  public static <S, T> List<T> map(List<S> list, Function<S, T> mapper) {
    return of(list.size(), index -> mapper.apply(list.get(index)));
  }

  private static final class Computed<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> element;

    Computed(int size, IntFunction<T> element) {
      this.size = size;
      this.element = element;
    }

    @Override
    public T get(int index) {
      return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
