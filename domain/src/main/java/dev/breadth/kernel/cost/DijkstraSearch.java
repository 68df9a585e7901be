package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Rules;
import java.io.Reader;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;

/**
 * The cheapest-first search of any rules. It finds out by trial how many decimals their costs need,
 * and how many their sums allow.
 */
public final class DijkstraSearch<S> extends LabelingSearch<S> {
  /** So many decimals go at once when a sum does not fit, to keep the trials few. */
  private static final int DECIMALS_DROPPED = 3;

  private final Rules<S> rules;
  private final AtomicBoolean hasRounded = new AtomicBoolean();

  public DijkstraSearch(Rules<S> rules) {
    this.rules = rules;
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
  protected <T> Optional<T> labelRoutes(Budget budget, Reader<S, T> reader) {
    return inFittingUnit(
        /* seeksGoal= */ true,
        budget,
        (run, best) ->
            best.isPresent()
                ? Optional.of(reader.read(run.labels(), best.getAsLong()))
                : Optional.empty());
  }

  @Override
  protected CostLabels<S> labelAll(Budget budget) {
    return settleAll(budget).labels();
  }

  @Override
  public Costs<S> distances(Budget budget) {
    return settleAll(budget);
  }

  private Dijkstra<S> settleAll(Budget budget) {
    return inFittingUnit(/* seeksGoal= */ false, budget, (run, none) -> run);
  }

  private <T> T inFittingUnit(
      boolean seeksGoal, Budget budget, BiFunction<Dijkstra<S>, OptionalLong, T> reader) {
    CostUnit stated = rules.costUnit().orElse(CostUnit.WHOLE);
    int mostDecimals = stated.hasRootTwo() ? stated.decimals() : CostUnit.MOST_DECIMALS;
    for (int decimals = stated.decimals(); ; ) {
      CostUnit unit = new CostUnit(decimals, stated.hasRootTwo());
      NumberedRules<S> numbered = new NumberedRules<>(rules, unit, mostDecimals);
      Dijkstra<S> run = new Dijkstra<>(numbered, unit, budget);
      try {
        OptionalLong best = run.run(seeksGoal);
        if (best.isPresent() || !run.hasOverflowed()) {
          hasRounded.compareAndSet(false, numbered.hasRounded());
          return reader.apply(run, best);
        }
        if (decimals == stated.decimals()) {
          throw unit.overflow();
        }
        decimals = Math.max(stated.decimals(), decimals - DECIMALS_DROPPED);
        mostDecimals = decimals;
      } catch (NumberedRules.FinerUnit finer) {
        decimals = finer.decimals;
      }
    }
  }

  /** The moves of the cheapest routes to a goal, as rules over nodes that stay valid. */
  public Outcome<TightRules> tightRules(Budget budget) {
    return unlessBlocked(budget, () -> labelRoutes(budget, TightRules::new));
  }
}
