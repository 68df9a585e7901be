package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.kernel.general.DepthReport;
import dev.breadth.kernel.general.TableDag;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Searches from the starts until it reaches a goal. If the goals are listed and moves can be
 * followed backwards, a second search comes towards it from the goals (Pohl, "Bi-directional
 * Search", 1971).
 *
 * <p>A shortest route of {@code a + b} moves has a state at depth {@code a} from one end and depth
 * {@code b} from the other, so only the two frontiers need be compared. The end that has reached
 * fewer states goes next. If either frontier becomes empty, there is no route.
 *
 * <p>Any move may turn out to state a cost. If none does among the first {@code a} and the last
 * {@code b} moves of any route, no route costs less than {@code a + b}. Following a move backwards
 * does not show its cost, so the moves from the goals' layers are also made forwards.
 */
public final class PackedBidirectionalSearch<S> {

  private final PackedSpace<S> space;
  private final Budget budget;
  private final PackedFrontier forward;
  private final @Nullable PackedFrontier backward;
  private final Expander costCheck;
  private final PackedList met;
  private final PackedSet waitingFront;
  private final PackedSpace.Test goalTest;
  private @Nullable PackedFrontier waiting;

  /** So many last moves of any route are known to state no cost. */
  private int checkedDepth;

  private PackedBidirectionalSearch(PackedSpace<S> space, Budget budget) {
    this.space = space;
    this.budget = budget;
    this.forward = PackedFrontier.fromStarts(space, budget);
    Optional<List<S>> goals = space.canGoBack() ? space.goals() : Optional.empty();
    this.backward = goals.isPresent() ? PackedFrontier.fromGoals(space, goals.get(), budget) : null;
    this.costCheck = Expander.forward(space, budget);
    this.met = new PackedList(space.width);
    this.waitingFront = new PackedSet(space.width);
    this.goalTest = space.goalTest();
  }

  /** The fewest moves from a start to a goal; empty if none is within the depth limit. */
  public static Optional<Long> steps(PackedSpace<?> space, Budget budget) {
    PackedBidirectionalSearch<?> search = new PackedBidirectionalSearch<>(space, budget);
    return search.ifMet(search::depth);
  }

  /**
   * What {@code reader} makes of the shortest routes, for rules that {@linkplain
   * PackedSpace#canGoBack can go back}.
   */
  public static <S, T> Optional<T> alongShortestRoutes(
      PackedSpace<S> space, Budget budget, Function<TableDag<S>, T> reader) {
    PackedBidirectionalSearch<S> search = new PackedBidirectionalSearch<>(space, budget);
    LayerLog fromStarts = search.forward.keepLog();
    LayerLog fromGoals =
        search.backward == null ? new LayerLog(space.width) : search.backward.keepLog();
    return search.ifMet(
        () -> reader.apply(RouteLayers.dag(space, budget, fromStarts, search.met, fromGoals)));
  }

  private <T> Optional<T> ifMet(Supplier<T> result) {
    return DepthReport.ofMoves(
        () -> (long) forward.depth() + checkedDepth,
        () -> search() ? Optional.of(result.get()) : Optional.empty());
  }

  private boolean search() {
    compare(forward);
    while (met.size() == 0 && depth() < budget.maxDepth()) {
      boolean hasAdvanced =
          (backward != null && backward.reached() < forward.reached())
              ? goBack(backward)
              : goOn(forward);
      if (!hasAdvanced) {
        break;
      }
    }
    forward.flushCount();
    if (backward != null) {
      requireNoCosts(backward);
      backward.flushCount();
    }
    return met.size() > 0;
  }

  private boolean goOn(PackedFrontier frontier) {
    boolean hasAdvanced = frontier.advance();
    if (hasAdvanced) {
      compare(frontier);
    }
    return hasAdvanced;
  }

  /** With reversible moves, going back from a layer makes its moves forwards anyway. */
  private boolean goBack(PackedFrontier frontier) {
    if (!space.isReversible) {
      requireNoCosts(frontier);
    }
    int depth = frontier.depth();
    boolean hasAdvanced = goOn(frontier);
    checkedDepth = depth;
    return hasAdvanced;
  }

  /**
   * Makes the moves from the goals' frontier, only for a cost to throw its {@link
   * CostedMoveException}.
   */
  private void requireNoCosts(PackedFrontier fromGoals) {
    if (checkedDepth == fromGoals.depth()) {
      return;
    }
    Layer front = fromGoals.front();
    if (front.isSplit()) {
      Layer.forEachPart(budget.threads(), (_, part) -> expand(front.part(part), costCheck.copy()));
    } else {
      expand(front.whole(), costCheck);
    }
    checkedDepth = fromGoals.depth();
  }

  private static void expand(PackedList states, Expander expander) {
    for (int from = 0; from < states.size(); from += Expander.BATCH) {
      expander.expandBatch(states, from);
    }
  }

  private long depth() {
    return (long) forward.depth() + (backward == null ? 0 : backward.depth());
  }

  private void compare(PackedFrontier moved) {
    if (backward == null) {
      forward.front().select(goalTest, met);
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
