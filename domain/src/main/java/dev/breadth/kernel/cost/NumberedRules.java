package dev.breadth.kernel.cost;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.general.StateTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Any rules as rules over nodes, with every cost in units. A node is a state's number in a table,
 * which it gets when it is first seen.
 *
 * <p>Rules may give costs with any decimals, and the unit is fixed. So a cost with more decimals
 * than that has ends the search with {@link FinerUnit}, to be begun again.
 */
final class NumberedRules<S> implements PackedRules {
  /**
   * A {@code double} that prints with more digits than this stands for no decimal, but for a number
   * such as a third.
   */
  private static final int DIGITS_OF_DOUBLE = 15;

  /** Such a number is rounded to these, which leaves room for long sums. */
  private static final int MOST_DIGITS = 12;

  /** Below this, whole numbers are exact as {@code double}s, with room to round. */
  private static final double EXACT = 1e15;

  private static final int MOST_REMEMBERED = 1 << 12;

  final StateTable<S> table;
  private final Rules<S> rules;
  private final CostUnit unit;
  private final int mostDecimals;

  /** How many units make the cost 1, and how many make one of the rules' own. */
  private final long one;

  private final long perStatedUnit;

  /** Rounding is slow, and most rules have only a few such costs. */
  private final Map<Double, Long> roundedCosts = new HashMap<>();

  private boolean hasRounded;

  /** Asks for a search with so many decimals. */
  static final class FinerUnit extends RuntimeException {
    final int decimals;

    FinerUnit(int decimals) {
      super(null, null, false, false);
      this.decimals = decimals;
    }
  }

  NumberedRules(Rules<S> rules, CostUnit unit, int mostDecimals) {
    this.table = StateTable.of(rules);
    this.rules = rules;
    this.unit = unit;
    this.mostDecimals = mostDecimals;
    this.one = unit.one();
    this.perStatedUnit = one / rules.costUnit().orElse(CostUnit.WHOLE).one();
  }

  boolean hasRounded() {
    return hasRounded;
  }

  @Override
  public List<Long> starts() {
    return rules.starts().stream().map(start -> (long) table.add(start)).toList();
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    rules.moves(
        table.state((int) from),
        new Moves<>() {
          @Override
          public void add(String label, S to) {
            moves.add(label, table.add(to), one);
          }

          @Override
          public void add(String label, S to, long cost) {
            moves.add(label, table.add(to), unitsOf(cost));
          }

          @Override
          public void add(String label, S to, double cost) {
            moves.add(label, table.add(to), unitsOf(cost));
          }
        });
    table.audit((int) from);
  }

  private long unitsOf(long cost) {
    if (cost < 0) {
      throw notACost(cost);
    }
    return cost > unit.most() / perStatedUnit ? unit.most() + 1 : cost * perStatedUnit;
  }

  private long unitsOf(double cost) {
    if (!(cost >= 0)) {
      throw notACost(cost);
    }
    double scaled = Math.rint(cost * one);
    if (scaled < EXACT && scaled / one == cost && !unit.hasRootTwo()) {
      return (long) scaled;
    }
    if (Double.isInfinite(cost)) {
      throw notACost(cost);
    }
    if (roundedCosts.size() > MOST_REMEMBERED) {
      roundedCosts.clear();
    }
    return roundedCosts.computeIfAbsent(cost, this::round);
  }

  private long round(double cost) {
    BigDecimal exact = BigDecimal.valueOf(cost).stripTrailingZeros();
    BigDecimal kept =
        exact.scale() > 0 && exact.precision() > DIGITS_OF_DOUBLE
            ? exact.round(new MathContext(MOST_DIGITS)).stripTrailingZeros()
            : exact;
    if (kept.scale() > unit.decimals() && unit.decimals() < mostDecimals) {
      throw new FinerUnit(Math.min(kept.scale(), mostDecimals));
    }
    hasRounded |= !unit.keeps(exact);
    return unit.of(kept);
  }

  private static FaultException notACost(Number cost) {
    return new FaultException(
        "the rules gave a move the cost " + cost + ", but costs are numbers from 0");
  }

  @Override
  public boolean isPackedGoal(long node) {
    return table.isGoal((int) node);
  }

  @Override
  public boolean hasLabels() {
    return rules.hasLabels();
  }

  @Override
  public String name(Long node) {
    return rules.name(table.state(node.intValue()));
  }
}
