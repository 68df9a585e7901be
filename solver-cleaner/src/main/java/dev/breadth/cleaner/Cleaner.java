package dev.breadth.cleaner;

import dev.breadth.cleaner.tour.Itinerary;
import dev.breadth.cleaner.tour.Length;
import dev.breadth.cleaner.tour.Tour;
import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.cost.LabelingSearch;
import java.math.BigDecimal;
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
 * <p>If the terrain has costs, the best walks are the cheapest, and of those the ones with the
 * fewest moves. The budget's greatest cost then bounds them in place of its depth.
 *
 * <p>All methods throw {@link LimitException} if the budget runs out, though {@link #plan} does so
 * only before it knows any walk.
 */
public final class Cleaner {
  public static final int MOST_STOPS = 1000;

  /** With fewer stops, finding a fallback walk would take about as long as measuring all legs. */
  private static final int LEAST_STOPS_FOR_FALLBACK = 16;

  /** Up to this many stops, a table of all their sets takes milliseconds. */
  private static final int MOST_STOPS_FOR_TABLE = 12;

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

  /** The least cost, proved. Without costs, that is the fewest moves. */
  public Outcome<BigDecimal> cost() {
    return cheapestPlan().map(plan -> proved(plan).cost());
  }

  /** The moves of a best walk, proved. */
  public Outcome<Long> steps() {
    return plan().map(plan -> proved(plan).steps());
  }

  /** A shortest walk, proved; always the same one. */
  public Outcome<Walk> path() {
    return plan().map(plan -> proved(plan).walk());
  }

  /** How many sequences of moves are best walks. It takes up to 20 stops. */
  public Outcome<RouteCount> count() {
    return costedCount().map(Costed::value);
  }

  Outcome<Costed<RouteCount>> costedCount() {
    return unlessBarred(() -> {
      BestWalks walks = new BestWalks(places, budget);
      Length length = walks.length();
      return ifWanted(
          length,
          () ->
              new Costed<>(
                  terrain().costUnit().toCost(length.cost()),
                  new RouteCount(length.moves(), walks.count())));
    });
  }

  /** The shortest walk or, if the budget runs out first, the best so far with a lower bound. */
  public Outcome<Plan> plan() {
    return unlessBarred(() -> search(/* breaksTies= */ true));
  }

  /** As {@link #plan}, but any of the cheapest walks will do, which is quicker to prove. */
  Outcome<Plan> cheapestPlan() {
    return unlessBarred(() -> search(/* breaksTies= */ false));
  }

  /** Stops are sought at any depth, so one that is cut off is unreachable under a limit too. */
  private <T> Outcome<T> unlessBarred(Supplier<Outcome<T>> search) {
    return places.obstacle().map(Outcome::<T>none).orElseGet(search);
  }

  private Outcome<Plan> search(boolean breaksTies) {
    LegSurvey survey = new LegSurvey(places, budget);
    Itinerary found =
        survey.isLarge() && places.list().nodes() > LEAST_STOPS_FOR_FALLBACK
            ? bestOr(survey.nearestFirst(), survey, breaksTies)
            : best(survey, breaksTies);
    if (found.interruption().isEmpty()) {
      return ifWanted(found.length(), () -> new Plan(places, found));
    }
    if (terrain().costUnit().within(found.lowerBound()) > mostUnits()) {
      return Outcome.none(beyondBound());
    }
    if (found.length().cost() > terrain().costUnit().most()) {
      throw found.interruption().get();
    }
    return Outcome.found(new Plan(places, found));
  }

  private Itinerary best(LegSurvey survey, boolean breaksTies) {
    if (places.isPlain()) {
      return Itinerary.of(
          Tour.shortest(
              survey.legs(),
              budget.limits().maxCost().isEmpty() ? budget : budget.withMaxDepth(mostUnits())));
    }
    if (places.list().stops() > MOST_STOPS_FOR_TABLE) {
      return Itinerary.best(
          survey.table(), breaksTies && !terrain().hasUniformCosts(), mostUnits(), budget);
    }
    BestWalks walks = new BestWalks(places, budget);
    boolean isTraced = walks.length().cost() <= terrain().costUnit().most() && breaksTies;
    return new Itinerary(
        isTraced ? walks.first() : List.of(), walks.length(), BigDecimal.ZERO, Optional.empty());
  }

  private Itinerary bestOr(Itinerary fallback, LegSurvey survey, boolean breaksTies) {
    if (fallback.length().exists()) {
      budget.remark(
          Tour.progress(
              terrain().costUnit().toCost(fallback.length().cost()), fallback.lowerBound()));
    }
    try {
      return best(survey, breaksTies);
    } catch (LimitException limit) {
      return new Itinerary(
          fallback.order(), fallback.length(), fallback.lowerBound(), Optional.of(limit));
    }
  }

  /**
   * The answer for a search that ended with this length, if that is a walk within the budget's
   * bound.
   */
  private <T> Outcome<T> ifWanted(Length length, Supplier<T> answer) {
    CostUnit unit = terrain().costUnit();
    if (!length.exists() || (length.cost() > mostUnits() && mostUnits() <= unit.most())) {
      return Outcome.none(beyondBound());
    }
    if (length.cost() > unit.most()) {
      throw unit.overflow();
    }
    return Outcome.found(answer.get());
  }

  /** The greatest cost of a walk that is worth finding, or more than the unit holds. */
  private long mostUnits() {
    long most = LabelingSearch.bound(terrain().costUnit(), budget);
    return terrain().hasCosts() ? most : Math.min(most, budget.maxDepth());
  }

  private NoRoute beyondBound() {
    return terrain().hasCosts() || budget.limits().maxCost().isPresent()
        ? NoRoute.afterCosts(budget)
        : NoRoute.after(budget);
  }

  private Terrain terrain() {
    return places.chore().terrain();
  }

  private static Plan proved(Plan plan) {
    if (plan.interruption().isPresent()) {
      throw plan.interruption().get();
    }
    return plan;
  }
}
