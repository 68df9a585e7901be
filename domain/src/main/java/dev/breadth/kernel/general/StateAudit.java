package dev.breadth.kernel.general;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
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

  /** {@code isKnown} must hold for the states that these moves gave the first time. */
  static <S> void check(Rules<S> rules, S from, Predicate<S> isKnown) {
    List<Snapshot> snapshots = new ArrayList<>();
    List<S> unknown = new ArrayList<>();
    rules.moves(
        from,
        Moves.ignoringCosts(
            (label, to) -> {
              if (!isKnown.test(to)) {
                unknown.add(to);
              }
              snapshots.add(new Snapshot(to::hashCode));
              // An array keeps its hash code when it changes, and its move then seems to lead
              // nowhere.
              if (to.equals(from)) {
                snapshots.add(new Snapshot(() -> contents(to, DEPTH)));
              }
            }));
    if (snapshots.stream().anyMatch(Snapshot::isOutdated)) {
      throw new FaultException(
          "a state changed after it was given to moves.add: make a new state for each move, and do"
              + " not change one in place and undo it");
    }
    if (!unknown.isEmpty()) {
      throw new FaultException(
          "the same moves gave unequal states: states need equals and hashCode by value,"
              + " as a record without arrays has");
    }
  }

  /** A hash of what an object holds, whatever its own {@code hashCode} looks at. */
  private static int contents(@Nullable Object object, int depth) {
    if (object == null || depth == 0) {
      return 0;
    }
    Class<?> type = object.getClass();
    int hash = 0;
    if (type.isArray()) {
      for (int at = 0; at < Array.getLength(object); at++) {
        hash = 31 * hash + contents(Array.get(object, at), depth - 1);
      }
    } else if (type.getModule() == Object.class.getModule()) { // The JDK's fields are closed.
      hash = object instanceof CharSequence text ? text.toString().hashCode() : object.hashCode();
    } else {
      for (Field field : type.getDeclaredFields()) {
        hash = 31 * hash + contents(valueOf(field, object), depth - 1);
      }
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
