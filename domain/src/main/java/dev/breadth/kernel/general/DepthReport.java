package dev.breadth.kernel.general;

import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.rules.CostUnit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Runs a search so that, if it gives up, it says {@linkplain LimitException#reached how far it
 * got}.
 */
public final class DepthReport {
  private DepthReport() {}

  public static <T> T ofMoves(LongSupplier depth, Supplier<T> search) {
    return ofCosts(CostUnit.WHOLE, depth, search);
  }

  public static <T> T ofCosts(CostUnit unit, LongSupplier units, Supplier<T> search) {
    try {
      return search.get();
    } catch (LimitException | OutOfMemoryError stopped) {
      LimitException limit = stopped instanceof LimitException stated ? stated : Memory.exhausted();
      throw limit.at(roundedDown(unit, units.getAsLong()));
    }
  }

  /** A sum with an estimate in it is no sum of costs, so its share of √2 cannot be worked out. */
  public static BigDecimal roundedDown(CostUnit unit, long units) {
    return unit.hasRootTwo()
        ? BigDecimal.valueOf(units)
            .divide(BigDecimal.valueOf(unit.one()), unit.decimals(), RoundingMode.FLOOR)
        : unit.toCost(units);
  }
}
