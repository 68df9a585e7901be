package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Searches from the starts until it reaches a goal. If the goals are listed and moves can be
 * followed backwards, a second search comes towards it from the goals (Pohl, "Bi-directional
 * Search", 1971).
 *
 * <p>A shortest route of {@code a + b} moves has a state at depth {@code a} from one end and depth
 * {@code b} from the other, so only the two frontiers need be compared. The end that has reached
 * fewer states goes next. If either frontier becomes empty, there is no route.
 */
public final class PackedBidirectionalSearch {
  private final PackedRules rules;
  private final Budget budget;
  private final PackedFrontier forward;
  private final @Nullable PackedFrontier backward;
  private final LongList met = new LongList();
  private final LongSet waitingFront = new LongSet();
  private @Nullable PackedFrontier waiting;

  private PackedBidirectionalSearch(PackedRules rules, Budget budget) {
    this.rules = rules;
    this.budget = budget;
    this.forward = PackedFrontier.fromStarts(rules, budget);
    Optional<List<Long>> goals = Promises.canGoBack(rules) ? rules.goals() : Optional.empty();
    this.backward = goals.isPresent() ? PackedFrontier.fromGoals(rules, goals.get(), budget) : null;
  }

  /** The fewest moves from a start to a goal; empty if none is within the depth limit. */
  public static Optional<Long> steps(PackedRules rules, Budget budget) {
    PackedBidirectionalSearch search = new PackedBidirectionalSearch(rules, budget);
    return search.search() ? Optional.of(search.depth()) : Optional.empty();
  }

  /** The states on shortest routes, for rules that {@linkplain Promises#canGoBack can go back}. */
  public static Optional<ShortestPathDag> shortestRoutes(PackedRules rules, Budget budget) {
    PackedBidirectionalSearch search = new PackedBidirectionalSearch(rules, budget);
    LayerLog fromStarts = search.forward.keepLog();
    LayerLog fromGoals = search.backward == null ? new LayerLog() : search.backward.keepLog();
    return search.search()
        ? Optional.of(new RouteLayers(rules, budget, fromStarts, search.met, fromGoals).dag())
        : Optional.empty();
  }

  private boolean search() {
    compare(forward);
    while (met.size() == 0 && depth() < budget.maxDepth()) {
      PackedFrontier frontier =
          backward != null && backward.reached() < forward.reached() ? backward : forward;
      if (!frontier.advance()) {
        break;
      }
      compare(frontier);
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

  private void compare(PackedFrontier moved) {
    if (backward == null) {
      forward.front().select(rules::isPackedGoal, met);
      return;
    }
    PackedFrontier other = moved == forward ? backward : forward;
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
