package dev.breadth.kernel.collection;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/**
 * A list that computes each element when asked, from arrays that no one changes. So it needs no
 * defensive copy, and a long route holds no object a step.
 */
public abstract class FixedList<T> extends AbstractList<T> implements RandomAccess {
  /** As {@link List#copyOf}, which it spares a fixed list. */
  public static <T> List<T> copyOf(List<T> list) {
    return list instanceof FixedList ? list : List.copyOf(list);
  }
}
