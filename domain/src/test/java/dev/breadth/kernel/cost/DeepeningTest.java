package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.CostedSpace;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Deepens small spaces, which the search itself would never do, with free cycles, ties and many
 * pauses.
 */
final class DeepeningTest {
  /** Deepens from a best-first search of a few nodes, which goes on between the pauses. */
  private static final class Deepened extends LabelingSearch<Long> {
    private final Rules<Long> rules;
    private final int nodes;

    Deepened(Rules<Long> rules, int nodes) {
      this.rules = rules;
      this.nodes = nodes;
    }

    @Override
    public Rules<Long> rules() {
      return rules;
    }

    @Override
    protected Optional<BigDecimal> leastCost(Budget budget) {
      return search(BestFirst.Aim.COST, budget, (labels, best) -> labels.unit().toCost(best));
    }

    @Override
    protected <T> Optional<T> labelRoutes(Budget budget, Reader<Long, T> reader) {
      return search(BestFirst.Aim.ROUTES, budget, reader);
    }

    @Override
    protected CostLabels<Long> labelAll(Budget budget) {
      throw new UnsupportedOperationException("deepening needs a goal");
    }

    @Override
    public Costs<Long> distances(Budget budget) {
      throw new UnsupportedOperationException("deepening needs a goal");
    }

    private <T> Optional<T> search(BestFirst.Aim aim, Budget budget, Reader<Long, T> reader) {
      Pricing pricing = Pricing.of(CostUnit.WHOLE, 1, 1);
      BestFirst<Long> top =
          new BestFirst<>(
              new NumberedRules<>(rules, rules.estimate(), pricing),
              aim,
              bound(pricing.unit, budget),
              /* keepsParents= */ true,
              budget);
      top.advance(nodes);
      Deepening<Long> deepening = new Deepening<>(top, 0, budget);
      for (int turn = 1; !deepening.advance(5L * turn * turn); turn++) {
        top.advance(nodes + turn / 2);
      }
      long best = deepening.best();
      return best == CostLabels.UNREACHED
          ? Optional.empty()
          : Optional.of(reader.read(top.labels(new FreeEndings<>(top, best, budget)), best));
    }
  }

  @Test
  void givesTheAnswersAndTiesOfThePlainSearch() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      CostedSpace space =
          new CostedSpace(random, 2 + random.nextInt(16), round % 3 * 40, round % 4 == 0)
              .withEstimate(random);
      if (space.leastCost().isPresent()) { // Without a route, deepening has no end.
        space.check(
            new Deepened(round % 2 == 0 ? space : space.asObjects(), random.nextInt(6)),
            Limits.NONE.withThreads(1));
      }
    }
  }
}
