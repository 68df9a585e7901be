package dev.breadth.spi.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A move as the plain searches see it.
 *
 * @param statedUnits its cost in the rules' unit, if it states one
 */
record PlainMove<S>(String label, S to, Optional<BigDecimal> statedUnits) {
  /** A cost that prints with more digits than this is rounded, as the manual says. */
  private static final int EXACT_DIGITS = 15;

  private static final MathContext ROUNDED = new MathContext(12);

  /** The choice of a start, which comes before a route's first move. */
  static <S> PlainMove<S> toStart(S start) {
    return new PlainMove<>("", start, Optional.empty());
  }

  static <S> List<PlainMove<S>> from(S state, Rules<S> rules) {
    List<PlainMove<S>> moves = new ArrayList<>();
    rules.moves(
        state,
        new Moves<>() {
          @Override
          public void add(String label, S to) {
            moves.add(new PlainMove<>(label, to, Optional.empty()));
          }

          @Override
          public void add(String label, S to, long cost) {
            take(label, to, BigDecimal.valueOf(cost));
          }

          @Override
          public void add(String label, S to, double cost) {
            BigDecimal exact = BigDecimal.valueOf(cost).stripTrailingZeros();
            boolean isRounded = exact.scale() > 0 && exact.precision() > EXACT_DIGITS;
            take(label, to, (isRounded ? exact.round(ROUNDED) : exact).multiply(one(rules)));
          }

          private void take(String label, S to, BigDecimal units) {
            assertTrue(
                units.signum() >= 0,
                () -> "the move " + label + " from " + rules.name(state) + " has a negative cost");
            moves.add(new PlainMove<>(label, to, Optional.of(units)));
          }
        });
    return moves;
  }

  /** The cost 1 in the rules' unit. */
  static BigDecimal one(Rules<?> rules) {
    return BigDecimal.valueOf(rules.costUnit().map(CostUnit::one).orElse(1L));
  }
}
