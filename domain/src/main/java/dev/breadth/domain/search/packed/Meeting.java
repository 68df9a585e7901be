package dev.breadth.domain.search.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.PackedRules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Grows a wave from the starts until it meets the goals. If the goals are listed and moves can be
 * followed backwards, a second wave comes toward it (Pohl, "Bi-directional Search", 1971).
 *
 * <p>A shortest route of {@code a + b} moves has a state at depth {@code a} of one wave and depth
 * {@code b} of the other, so only the two fronts need be compared. The wave that has reached fewer
 * states goes next: neither can starve the other, and if either runs dry there is no route.
 */
public final class Meeting {
  private final PackedRules rules;
  private final Budget budget;
  private final Wave forward;
  private final @Nullable Wave backward;
  private final LongList met = new LongList();
  private final LongSet waitingFront = new LongSet();
  private @Nullable Wave waiting;

  private Meeting(PackedRules rules, Budget budget) {
    this.rules = rules;
    this.budget = budget;
    this.forward = Wave.fromStarts(rules, budget);
    Optional<List<Long>> goals = Promises.canGoBack(rules) ? rules.goals() : Optional.empty();
    this.backward = goals.isPresent() ? Wave.fromGoals(rules, goals.get(), budget) : null;
  }

  /** The fewest moves from a start to a goal; empty if none is within the depth limit. */
  public static Optional<Long> steps(PackedRules rules, Budget budget) {
    Meeting meeting = new Meeting(rules, budget);
    return meeting.search() ? Optional.of(meeting.depth()) : Optional.empty();
  }

  /** The states on shortest routes, for rules that {@linkplain Promises#canGoBack can go back}. */
  public static Optional<Corridor> corridor(PackedRules rules, Budget budget) {
    Meeting meeting = new Meeting(rules, budget);
    Trail fromStarts = meeting.forward.keepTrail();
    Trail fromGoals = meeting.backward == null ? new Trail() : meeting.backward.keepTrail();
    return meeting.search()
        ? Optional.of(new Corridor(rules, budget, fromStarts, meeting.met, fromGoals))
        : Optional.empty();
  }

  private boolean search() {
    compare(forward);
    while (met.size() == 0 && depth() < budget.maxDepth()) {
      Wave wave = backward != null && backward.reached() < forward.reached() ? backward : forward;
      if (!wave.advance()) {
        break;
      }
      compare(wave);
    }
    forward.settle();
    if (backward != null) {
      backward.settle();
    }
    return met.size() > 0;
  }

  private long depth() {
    return (long) forward.depth() + (backward == null ? 0 : backward.depth());
  }

  private void compare(Wave moved) {
    if (backward == null) {
      forward.front().select(rules::isPackedGoal, met);
      return;
    }
    Wave other = moved == forward ? backward : forward;
    if (areWideAndAlike(moved.front(), other.front())) {
      waiting = null;
      moved.front().intersect(other.front(), budget.threads(), met);
      return;
    }
    if (other != waiting) {
      waiting = other;
      waitingFront.reset(other.front().size());
      other.front().copyTo(waitingFront);
    }
    moved.front().select(waitingFront::contains, met);
  }

  /** A far wider front would be read again at each step; it is better kept in one table. */
  private static boolean areWideAndAlike(Layer moved, Layer other) {
    return moved.isSplit() && other.isSplit() && other.size() <= 8 * moved.size();
  }
}
