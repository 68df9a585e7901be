package dev.breadth.kernel.memo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Indexes, scratch pools and other things derived from one input, so that only the first query pays
 * for them. They live as long as the input does; past a few, the least recently used goes.
 */
public final class Memo {
  private static final int MOST_ENTRIES = 24;

  private final List<Entry> entries = new ArrayList<>(); // most recently used last

  /**
   * The value for {@code key}, made by {@code maker} if need be. Others who want it meanwhile wait.
   */
  public <T> T get(Object key, Class<T> type, Supplier<T> maker) {
    return type.cast(entry(key).value(maker));
  }

  /** The value whose key is its type. */
  public <T> T get(Class<T> type, Supplier<T> maker) {
    return get(type, type, maker);
  }

  private synchronized Entry entry(Object key) {
    int at = entries.size() - 1;
    while (at >= 0 && !entries.get(at).key.equals(key)) {
      at--;
    }
    Entry entry = at >= 0 ? entries.remove(at) : new Entry(key);
    entries.add(entry);
    if (entries.size() > MOST_ENTRIES) {
      entries.removeFirst();
    }
    return entry;
  }

  private static final class Entry {
    private final Object key;
    private @Nullable Object value;

    Entry(Object key) {
      this.key = key;
    }

    synchronized Object value(Supplier<?> maker) {
      if (value == null) {
        value = maker.get();
      }
      return value;
    }
  }
}
