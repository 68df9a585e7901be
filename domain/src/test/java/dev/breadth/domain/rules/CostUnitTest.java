package dev.breadth.domain.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class CostUnitTest {
  private static final CostUnit WITH_ROOT = new CostUnit(0, true);

  private static long units(long whole, long rootTwos) {
    return WITH_ROOT.of(BigDecimal.valueOf(whole))
        + WITH_ROOT.ofRootTwoTimes(BigDecimal.valueOf(rootTwos));
  }

  /** The convergents of √2 are the hardest pairs to tell apart. */
  @Test
  void multiplesOfRootTwoCompareAsTheirSquaresDo() {
    for (long p = 1, q = 1; units(p, 0) <= WITH_ROOT.most(); p += 2 * q, q = p - q) {
      assertThat(Long.compare(units(p, 0), units(0, q))).isEqualTo(Long.compare(p * p, 2 * q * q));
    }
  }

  @Test
  void aSumIsTakenApartAgain() {
    assertThat(WITH_ROOT.toCost(units(7, 2))).hasToString("9.82842712474619");
    assertThat(WITH_ROOT.toCost(units(1_500_000_000, 0))).hasToString("1500000000");
    assertThat(WITH_ROOT.toCost(units(0, 1_000_000_000))).hasToString("1414213562.3731");
    assertThat(new CostUnit(2, false).toCost(1000)).hasToString("10");
  }

  @Test
  void aBoundTakesInWhatCostsExactlyThat() {
    assertThat(WITH_ROOT.within(new BigDecimal("3"))).isEqualTo(units(3, 0));
    assertThat(new CostUnit(1, false).within(new BigDecimal("0.39"))).isEqualTo(3);
  }

  @Test
  void rootsOfTwoAreShownToFifteenDigits() {
    CostUnit unit = new CostUnit(1, true);
    BigDecimal rootTwo = BigDecimal.valueOf(2).sqrt(MathContext.DECIMAL128);
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      BigDecimal ones = BigDecimal.valueOf(random.nextInt(1 << round % 29), 1);
      BigDecimal roots = BigDecimal.valueOf(1 + random.nextInt(1 << round % 28), 1);
      assertThat(unit.toCost(unit.of(ones) + unit.ofRootTwoTimes(roots)))
          .isEqualByComparingTo(ones.add(roots.multiply(rootTwo), new MathContext(15)));
    }
  }
}
