package dev.breadth.domain.route;

import dev.breadth.domain.failure.LimitException;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * The distance from each of some starts to each of some targets, in moves or by cost.
 *
 * <p>A table of more than a few million cells is computed a block of rows at a time, as it is read,
 * so read it row by row, and from one thread.
 */
public interface DistanceMatrix {
  int startCount();

  int targetCount();

  /**
   * The distance between the start and the target at these places in their lists; empty if there is
   * no route within the budget's depth or cost.
   *
   * @throws LimitException if the budget that the table was asked for with runs out
   */
  Optional<BigDecimal> get(int start, int target);
}
