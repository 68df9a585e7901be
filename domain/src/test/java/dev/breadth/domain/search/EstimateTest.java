package dev.breadth.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Limits;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.Rules;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An estimate changes no answer and no tie, whether the search goes best first or deepens. */
final class EstimateTest {

  @Test
  void withCosts() {
    Random random = new Random(1);
    for (int round = 0; round < 600; round++) {
      CostedSpace space =
          new CostedSpace(random, 2 + random.nextInt(40), 70, round % 3 == 0).withEstimate(random);
      space.check(Search.cheapest(round % 2 == 0 ? space : space.asObjects()), Limits.NONE);
    }
  }

  @Test
  void withoutCosts() {
    Random random = new Random(2);
    for (int round = 0; round < 400; round++) {
      CostedSpace space =
          new CostedSpace(random, 2 + random.nextInt(40), 0, round % 3 == 0).withEstimate(random);
      Limits limits = round % 4 == 0 ? Limits.NONE.withMaxDepth(random.nextInt(5)) : Limits.NONE;
      new Textbook<>(space, limits.maxDepth())
          .check(Search.of(round % 2 == 0 ? space : space.asObjects()), limits);
    }
  }

  /** Only a space with few ways to each state is deepened, and only after some thousand states. */
  @ParameterizedTest
  @CsvSource({"0,1", "0,4", "60,1", "60,4"})
  void inALargeSpaceThatIsLikeATree(int costedPercent, int threads) {
    Random random = new Random(3);
    for (int round = 0; round < 2; round++) {
      long target = random.nextLong(1 << 14, 1 << 15);
      Rules<Long> blind =
          Rules.of(
              1L,
              (at, moves) -> {
                for (long next = 2 * at; next < 2 * at + 2; next++) {
                  if (next * 37 % 100 < costedPercent) {
                    moves.add("to" + next % 2, next, 1.1);
                  } else {
                    moves.add("to" + next % 2, next);
                  }
                }
              },
              at -> at / 4 == target / 4);
      Rules<Long> estimated =
          Rules.of(1L, blind::moves, blind::isGoal, at -> blind.isGoal(at) ? 0 : 1);

      assertThat(Search.cheapest(estimated).paths(9, Limits.NONE.withThreads(threads).start()))
          .isEqualTo(Search.cheapest(blind).paths(9, Budget.unlimited()));
    }
  }

  /** A heap that is full is imitated by rules that say so once. */
  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void whenMemoryRunsOut(int threads) {
    Random random = new Random(4);
    for (int round = 0; round < 2; round++) {
      CostedSpace space = new CostedSpace(random, 12_000, round % 2 * 50, false);
      space.check(Search.cheapest(runningOutOnce(space)), Limits.NONE.withThreads(threads));
    }
  }

  private static Rules<Long> runningOutOnce(CostedSpace space) {
    return new BoxedRules<>(space) {
      @Override
      public Optional<ToDoubleFunction<Long>> estimate() {
        AtomicInteger calls = new AtomicInteger();
        return Optional.of(_ -> {
          if (calls.incrementAndGet() == 1000) {
            throw new OutOfMemoryError();
          }
          return 0;
        });
      }
    };
  }

  @Test
  void anEstimateThatIsTooHighIsAFault() {
    Rules<Integer> rules =
        Rules.of(0, (at, moves) -> moves.add("on", at + 1), at -> at == 9, at -> at == 4 ? 6 : 0);

    assertThatThrownBy(() -> Search.of(rules).steps(Budget.unlimited()))
        .isInstanceOf(FaultException.class)
        .hasMessageContaining("the estimate of 4 is 6.0, but a goal is only 5 away");
  }

  @Test
  void aSearchThatGivesUpSaysWhatItHasProved() {
    Rules<Integer> rules =
        Rules.of(
            0,
            (at, moves) -> moves.add("on", at + 1),
            at -> at == 5000,
            at -> Math.max(0, 4000 - at));

    assertThatThrownBy(() -> Search.of(rules).steps(Limits.NONE.withMaxStates(100).start()))
        .isInstanceOfSatisfying(
            LimitException.class,
            limit -> assertThat(limit.reached()).isEqualByComparingTo("4000"));
  }

  @Test
  void anEstimateOfCostsIsNotHeldAgainstADepth() {
    Rules<Integer> rules =
        Rules.of(
            0,
            (at, moves) -> {
              if (at < 2) {
                moves.add("walk", at + 1);
              } else {
                moves.add("ride", at + 1, 8);
              }
            },
            at -> at == 3,
            at -> at < 3 ? 10 - at : 0);

    assertThatThrownBy(() -> Search.of(rules).steps(Limits.NONE.withMaxDepth(3).start()))
        .isInstanceOf(CostedMoveException.class);
    assertThat(Search.of(rules).steps(Limits.NONE.withMaxDepth(2).start()).isFound()).isFalse();
  }

  @Test
  void aCostIsFoundHoweverFarOutItLies() {
    int far = 100_000;
    Rules<Integer> rules =
        Rules.of(
            0,
            (at, moves) -> {
              if (at < far) {
                moves.add("walk", at + 1);
              } else {
                moves.add("ride", at + 1, 8);
              }
            },
            at -> at == far + 1,
            at -> at <= far ? far + 8 - at : 0);

    assertThatThrownBy(() -> Search.of(rules).steps(Limits.NONE.withMaxDepth(far + 1).start()))
        .isInstanceOf(CostedMoveException.class);
  }

  @Test
  void rulesWithoutCostsRuleOutADepthByTheirEstimateAlone() {
    Rules<Integer> rules =
        new BoxedRules<Integer>(
            Rules.of(0, (at, moves) -> moves.add("walk", at + 1), at -> at >= 1_000_000)) {
          @Override
          public Optional<ToDoubleFunction<Integer>> estimate() {
            return Optional.of(at -> Math.max(0, 1_000_000 - at));
          }

          @Override
          public boolean mayHaveCosts() {
            return false;
          }
        };

    assertThat(Search.of(rules).steps(Limits.NONE.withMaxDepth(999_999).withMaxStates(10).start()))
        .isEqualTo(Outcome.none(NoRoute.NOT_WITHIN_DEPTH));
  }
}
