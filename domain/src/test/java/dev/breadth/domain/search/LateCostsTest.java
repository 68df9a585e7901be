package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A search by moves either meets a cost, or gives just what a search by cost would. */
final class LateCostsTest {
  @Test
  void anAnswerInMovesIsTheCheapest() {
    Random random = new Random(1);
    int answered = 0;
    for (int round = 0; round < 3000; round++) {
      CostedSpace space =
          new CostedSpace(random, 10 + random.nextInt(60), 1 + random.nextInt(12), round % 2 == 0);
      Rules<Long> packed = round % 5 == 0 ? space.withEstimate(random) : space;
      Search<Long> search = Search.of(round % 3 == 0 ? space.asObjects() : packed);
      Optional<BigDecimal> least = space.leastCost();
      answered +=
          check(
              search::steps,
              steps ->
                  assertThat(least.orElseThrow()).isEqualByComparingTo(BigDecimal.valueOf(steps)),
              least);
      check(
          search::path,
          route -> assertThat(route).isEqualTo(space.cheapestRoutes().paths(1).getFirst()),
          least);
      check(
          search::count,
          count -> assertThat(count.count()).isEqualTo(space.cheapestRoutes().count()),
          least);
    }
    assertThat(answered).isBetween(500, 2500);
  }

  /** Gives 1 if the question was answered, and 0 if it met a cost. */
  private static <T> int check(
      Function<Budget, Outcome<T>> question, Consumer<T> check, Optional<BigDecimal> least) {
    try {
      Outcome<T> outcome = question.apply(Budget.unlimited());
      assertThat(outcome.isFound()).isEqualTo(least.isPresent());
      least.ifPresent(_ -> check.accept(outcome.orElseThrow()));
      return 1;
    } catch (CostedMoveException hasCosts) {
      return 0;
    }
  }
}
