package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.general.DepthReport;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * The cheapest-first search of any rules, which uses their estimate if they have one. It finds out
 * by trial how many decimals their costs need, and how many their sums allow.
 */
public final class DijkstraSearch<S> extends LabelingSearch<S> {
  /** So many decimals go at once when a sum does not fit, to keep the trials few. */
  private static final int DECIMALS_DROPPED = 3;

  private final Rules<S> rules;
  private final Supplier<Optional<ToDoubleFunction<S>>> estimating;
  private final boolean countsMoves;
  private final boolean mayDeepen;
  private final AtomicBoolean hasRounded = new AtomicBoolean();

  public DijkstraSearch(Rules<S> rules) {
    this(rules, rules::estimate, /* countsMoves= */ false, /* mayDeepen= */ true);
  }

  private DijkstraSearch(
      Rules<S> rules,
      Supplier<Optional<ToDoubleFunction<S>>> estimating,
      boolean countsMoves,
      boolean mayDeepen) {
    this.rules = rules;
    this.estimating = estimating;
    this.countsMoves = countsMoves;
    this.mayDeepen = mayDeepen;
  }

  /**
   * A search in which each move costs 1, within the budget's depth in place of its cost. It throws
   * {@link CostedMoveException} at a move that states a cost.
   */
  public static <S> DijkstraSearch<S> countingMoves(Rules<S> rules, ToDoubleFunction<S> estimate) {
    return new DijkstraSearch<>(
        rules, () -> Optional.of(estimate), /* countsMoves= */ true, /* mayDeepen= */ true);
  }

  /**
   * A search that keeps to A*, for rules with so many routes to each state that iterative deepening
   * would never end. It trusts their estimate.
   */
  public static <S> DijkstraSearch<S> withoutDeepening(Rules<S> rules) {
    return new DijkstraSearch<>(
        rules, rules::estimate, /* countsMoves= */ false, /* mayDeepen= */ false);
  }

  @Override
  public Rules<S> rules() {
    return rules;
  }

  @Override
  public boolean hasRounded() {
    return hasRounded.get();
  }

  @Override
  protected Optional<BigDecimal> leastCost(Budget budget) {
    GoalSearch.Finish<S> found = search(BestFirst.Aim.COST, budget);
    return found.hasGoal()
        ? Optional.of(found.labeled().unit().toCost(found.best()))
        : Optional.empty();
  }

  @Override
  protected <T> Optional<T> labelRoutes(Budget budget, Reader<S, T> reader) {
    return inFittingUnit(
        BestFirst.Aim.ROUTES,
        budget,
        found -> {
          if (!found.hasGoal()) {
            return Optional.empty();
          }
          BestFirst<S> search = found.labeled();
          return Optional.of(
              reader.read(
                  search.labels(new FreeEndings<>(search, found.best(), budget)), found.best()));
        });
  }

  @Override
  protected CostLabels<S> labelAll(Budget budget) {
    BestFirst<S> search = search(BestFirst.Aim.ALL, budget).labeled();
    return search.labels(search.rules);
  }

  @Override
  public Costs<S> distances(Budget budget) {
    return search(BestFirst.Aim.ALL, budget).labeled();
  }

  private GoalSearch.Finish<S> search(BestFirst.Aim aim, Budget budget) {
    return inFittingUnit(aim, budget, found -> found);
  }

  /**
   * The reader is part of the trial, since it may be the first to meet a cost with more decimals.
   */
  private <T> T inFittingUnit(
      BestFirst.Aim aim, Budget budget, Function<GoalSearch.Finish<S>, T> reader) {
    Optional<ToDoubleFunction<S>> estimate =
        aim == BestFirst.Aim.ALL ? Optional.empty() : estimating.get();
    CostUnit stated = countsMoves ? CostUnit.WHOLE : rules.costUnit().orElse(CostUnit.WHOLE);
    int mostDecimals = stated.hasRootTwo() ? stated.decimals() : CostUnit.MOST_DECIMALS;
    for (int decimals = stated.decimals(); ; ) {
      Pricing pricing =
          countsMoves ? Pricing.countingMoves() : Pricing.of(stated, decimals, mostDecimals);
      long bound = countsMoves ? budget.maxDepth() : bound(pricing.unit, budget);
      GoalSearch<S> search =
          new GoalSearch<>(() -> new NumberedRules<>(rules, estimate, pricing), aim, bound, budget);
      try {
        GoalSearch.Finish<S> found =
            DepthReport.ofCosts(
                pricing.unit,
                search::lowerBound,
                estimate.isPresent() && mayDeepen
                    ? search::withDeepening
                    : search::withoutDeepening);
        if (found.hasGoal() || !found.hasOverflowed()) {
          T answer = reader.apply(found);
          hasRounded.compareAndSet(false, pricing.hasRounded());
          return answer;
        }
        if (decimals == stated.decimals()) {
          throw pricing.unit.overflow();
        }
        decimals = Math.max(stated.decimals(), decimals - DECIMALS_DROPPED);
        mostDecimals = decimals;
      } catch (Pricing.FinerUnit finer) {
        decimals = finer.decimals;
      }
    }
  }

  /** The moves of the cheapest routes to a goal, as rules over nodes that stay valid. */
  public Outcome<TightRules> tightRules(Budget budget) {
    return unlessBlocked(budget, () -> labelRoutes(budget, TightRules::new));
  }
}
