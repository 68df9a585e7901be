package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Tour;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Answers questions about the shortest walks that do one chore.
 *
 * <pre>{@code
 * Cleaner cleaner = Cleaner.of(Chore.in(Grid.of("*.o*...*")), Budget.unlimited());
 * cleaner.steps().orElse(-1L);             // 9
 * cleaner.path().orElseThrow().visits();   // 0,0  0,3  0,7
 * }</pre>
 *
 * <p>All methods throw {@link LimitException} if the budget runs out, though {@link #plan} does so
 * only before it knows any walk.
 */
public final class Cleaner {
  public static final int MOST_STOPS = 1000;

  /** With fewer stops, finding a fallback walk would take about as long as measuring all legs. */
  private static final int LEAST_STOPS_FOR_FALLBACK = 16;

  private final ChorePlaces places;
  private final Budget budget;

  private Cleaner(ChorePlaces places, Budget budget) {
    this.places = places;
    this.budget = budget;
  }

  /**
   * Finds out which stops can be reached.
   *
   * @throws IllegalArgumentException if a cell lies outside the map
   * @throws LimitException if there are more than {@link #MOST_STOPS}
   */
  public static Cleaner of(Chore chore, Budget budget) {
    return new Cleaner(new ChorePlaces(chore, budget), budget);
  }

  /** The stops that are cut off from the start, in the order given. */
  public List<Cell> unreachable() {
    return places.unreachable();
  }

  /** The fewest moves, proved. */
  public Outcome<Long> steps() {
    return plan().map(plan -> proved(plan).steps());
  }

  /** A shortest walk, proved; always the same one. */
  public Outcome<Walk> path() {
    return plan().map(plan -> proved(plan).walk());
  }

  /** How many sequences of moves are shortest walks. It takes up to 20 stops. */
  public Outcome<RouteCount> count() {
    return unlessBarred(() -> new WalkCounter(places, budget).count());
  }

  /** The shortest walk or, if the budget runs out first, the best so far with a lower bound. */
  public Outcome<Plan> plan() {
    return unlessBarred(this::search);
  }

  /** Stops are sought at any depth, so one that is cut off is unreachable under a limit too. */
  private <T> Outcome<T> unlessBarred(Supplier<Outcome<T>> search) {
    return places.obstacle().map(Outcome::<T>none).orElseGet(search);
  }

  private Outcome<Plan> search() {
    Tour tour =
        places.isLarge() && places.stops() >= LEAST_STOPS_FOR_FALLBACK
            ? shortestOr(places.nearestFirst(budget))
            : Tour.shortest(places.legs(budget), budget);
    return tour.lowerBound() > budget.maxDepth()
        ? Outcome.none(NoRoute.NOT_WITHIN_DEPTH)
        : Outcome.found(new Plan(places, tour));
  }

  private Tour shortestOr(Tour fallback) {
    budget.remark(Tour.progress(fallback.length(), fallback.lowerBound()));
    try {
      return Tour.shortest(places.legs(budget), budget);
    } catch (LimitException limit) {
      return new Tour(
          fallback.order(), fallback.length(), fallback.lowerBound(), Optional.of(limit));
    }
  }

  private static Plan proved(Plan plan) {
    if (plan.interruption().isPresent()) {
      throw plan.interruption().get();
    }
    return plan;
  }
}
