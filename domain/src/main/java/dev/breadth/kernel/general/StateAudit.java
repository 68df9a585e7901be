package dev.breadth.kernel.general;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a state's moves a second time, to catch two mistakes that would silently spoil a search.
 * States without value equality all look new, so they multiply without end. States that change
 * after they are offered all end up alike, so the search seems to run out of them.
 */
final class StateAudit {
  /**
   * How many references deep {@link #contents} looks: enough for a record that holds rows of cells.
   */
  private static final int DEPTH = 4;

  /** {@code summary} gave {@code value} at the time that a state was offered. */
  private record Snapshot(IntSupplier summary, int value) {
    Snapshot(IntSupplier summary) {
      this(summary, summary.getAsInt());
    }

    boolean isOutdated() {
      return summary.getAsInt() != value;
    }
  }

  private StateAudit() {}

  /**
   * {@code isKnown} must hold for the states that these moves gave the first time. Looking inside
   * the states is slow if they share a large array, such as a map, so it is for a few calls only.
   */
  static <S> void check(Rules<S> rules, S from, Predicate<S> isKnown, boolean looksInside) {
    int depth = looksInside ? DEPTH : 0;
    List<Snapshot> snapshots = new ArrayList<>(List.of(new Snapshot(() -> contents(from, depth))));
    List<S> unknown = new ArrayList<>();
    rules.moves(
        from,
        Moves.ignoringCosts((_, to) -> {
          if (!isKnown.test(to)) {
            unknown.add(to);
          }
          snapshots.add(new Snapshot(() -> contents(to, depth)));
          if (looksInside && to.equals(from) && to.hashCode() == System.identityHashCode(from)) {
            snapshots.add(new Snapshot(() -> fields(to, depth)));
          }
        }));
    if (snapshots.stream().anyMatch(Snapshot::isOutdated)) {
      throw new FaultException(
          "the moves changed a state in place: give moves.add a new state each time, with its own"
              + " copy of any array or list, and do not change one and undo it");
    }
    if (!unknown.isEmpty()) {
      throw new FaultException(
          "the same moves gave unequal states: states need equals and hashCode by value,"
              + " as a record without arrays has");
    }
  }

  /** A hash that, unlike {@code hashCode}, changes along with the arrays in a state. */
  private static int contents(@Nullable Object object, int depth) {
    if (object == null || depth == 0) {
      return Objects.hashCode(object);
    }
    if (object instanceof Object[] items) {
      return Arrays.hashCode(
          Stream.of(items).mapToInt(item -> contents(item, depth - 1)).toArray());
    }
    if (object.getClass().isArray()) {
      return Arrays.deepHashCode(new Object[] {object});
    }
    if (object instanceof CharSequence text) {
      return text.toString().hashCode();
    }
    return object instanceof Record ? fields(object, depth) : object.hashCode();
  }

  private static int fields(Object owner, int depth) {
    int hash = 0;
    for (Field field : owner.getClass().getDeclaredFields()) {
      hash = 31 * hash + contents(valueOf(field, owner), depth - 1);
    }
    return hash;
  }

  private static @Nullable Object valueOf(Field field, Object owner) {
    try {
      return !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()
          ? field.get(owner)
          : null;
    } catch (IllegalAccessException closed) {
      throw new IllegalStateException(closed);
    }
  }
}
