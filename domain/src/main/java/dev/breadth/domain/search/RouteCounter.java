package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/**
 * Counts routes a layer at a time, for a search that knows which moves stay on shortest routes. It
 * holds only the last layer.
 */
public final class RouteCounter {
  private LongIndex states = new LongIndex(OptionalLong.empty());
  private Tally routes = new Tally();

  /** The moves from one layer to the next. */
  @FunctionalInterface
  public interface Onward {
    /** Gives where each move from a state leads; a state twice, if two moves lead there. */
    void moves(long from, LongConsumer to);
  }

  /** Begins with one route at each start. Repeats count once. */
  public RouteCounter(List<Long> starts) {
    starts.forEach(states::add);
    for (int index = 0; index < states.size(); index++) {
      routes.addOne(index);
    }
  }

  /** Makes each route one move longer, in every way. */
  public void advance(Onward onward, Budget budget) {
    LongIndex nextStates = new LongIndex(OptionalLong.empty());
    Tally nextRoutes = new Tally();
    for (int index = 0; index < states.size(); index++) {
      int from = index;
      onward.moves(states.get(from), to -> nextRoutes.add(nextStates.add(to), routes, from));
      if (index % FifoSearch.EXPANSIONS_PER_CHECK == 0) {
        budget.check();
      }
    }
    states = nextStates;
    routes = nextRoutes;
  }

  /** The number of routes that have come this far. */
  public BigInteger total() {
    BigInteger total = BigInteger.ZERO;
    for (int index = 0; index < states.size(); index++) {
      total = total.add(routes.get(index));
    }
    return total;
  }
}
