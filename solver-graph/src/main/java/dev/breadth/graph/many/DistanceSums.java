package dev.breadth.graph.many;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.graph.search.GraphView;
import java.math.BigDecimal;

/** What the distances from each of many starts add up to, in hops or else in the graph's costs. */
public final class DistanceSums {
  private final GraphView view;
  private final int[] starts;
  private final CostUnit unit;

  // For each start. Distances are in units.
  private final int[] reached;
  private final double[] sums;
  private final double[] inverseSums;
  private final long[] greatest;

  /**
   * A start's sums are taken in the order of distance, so no thread or group changes their
   * rounding.
   */
  public DistanceSums(GraphView view, int[] starts, Budget budget) {
    Memory.reserve((Integer.BYTES + 3L * Long.BYTES) * starts.length, StartGroups.PURPOSE);
    this.view = view;
    this.starts = starts;
    this.unit = view.unit();
    this.reached = new int[starts.length];
    this.sums = new double[starts.length];
    this.inverseSums = new double[starts.length];
    this.greatest = new long[starts.length];
    if (view.graph().hasCosts()) {
      DistanceCounts.byCosts(view, starts, budget, this::add);
    } else {
      DistanceCounts.byHops(view, starts, budget, this::add);
    }
  }

  private void add(int index, long distance, int vertices) {
    reached[index] += vertices;
    sums[index] += (double) distance * vertices;
    inverseSums[index] += vertices / (double) distance;
    greatest[index] = distance;
  }

  /** Throws {@link BadInputException} if the start reaches another vertex at no cost. */
  public double harmonic(int index) {
    if (Double.isInfinite(inverseSums[index])) {
      throw undefined("harmonic centrality", index, "another vertex");
    }
    return inverseSums[index] * unit.one();
  }

  /** Throws {@link BadInputException} if all that the start reaches costs nothing. */
  public double closeness(int index) {
    double others = reached[index];
    if (others == 0) {
      return 0;
    }
    if (sums[index] == 0) {
      throw undefined("closeness", index, "all that it reaches");
    }
    return others / sums[index] * unit.one() * others / (view.vertexCount() - 1);
  }

  public BigDecimal eccentricity(int index) {
    return unit.toCost(greatest[index]);
  }

  private BadInputException undefined(String measure, int index, String what) {
    return new BadInputException(
        "the "
            + measure
            + " of "
            + BadInputException.quote(view.graph().names().name(starts[index]))
            + " is undefined, since it gets to "
            + what
            + " at no cost; give the free edges a cost, or count hops");
  }
}
