package dev.breadth.kernel.cost;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.general.IdentityTable;
import dev.breadth.kernel.general.StateTable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;

/**
 * Any rules as rules over nodes, with every cost in units. A node is a state's number in a table,
 * which it gets when it is first seen. For one thread.
 */
final class NumberedRules<S> implements PackedRules, PackedMoves {
  final Rules<S> rules;
  final StateTable<S> table;
  final Pricing pricing;
  private final Optional<ToDoubleFunction<S>> estimate;
  private PackedMoves taker = (_, _) -> {};

  NumberedRules(Rules<S> rules, Optional<ToDoubleFunction<S>> estimate, Pricing pricing) {
    this(rules, StateTable.of(rules), estimate, pricing);
  }

  private NumberedRules(
      Rules<S> rules,
      StateTable<S> table,
      Optional<ToDoubleFunction<S>> estimate,
      Pricing pricing) {
    this.rules = rules;
    this.table = table;
    this.estimate = estimate;
    this.pricing = pricing;
  }

  /** The number that all states lie below, if they are packed and the rules state one. */
  long packedBound() {
    return rules instanceof PackedRules packed
        ? packed.stateBound().orElse(Long.MAX_VALUE)
        : Long.MAX_VALUE;
  }

  /** The same rules, in which each state is its own node. They have a {@link #packedBound}. */
  @SuppressWarnings("unchecked") // PackedRules are Rules<Long>, so S is Long.
  NumberedRules<S> withStatesAsNodes() {
    return new NumberedRules<>(
        rules, (StateTable<S>) new IdentityTable((PackedRules) rules), estimate, pricing);
  }

  @Override
  public List<Long> starts() {
    return rules.starts().stream().map(start -> (long) table.add(start)).toList();
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    taker = moves;
    table.expand((int) from, this);
  }

  @Override
  public void add(String label, long to) {
    taker.add(label, to, pricing.one);
  }

  @Override
  public void add(String label, long to, long cost) {
    taker.add(label, to, pricing.unitsOf(cost));
  }

  @Override
  public void add(String label, long to, double cost) {
    taker.add(label, to, pricing.unitsOf(cost));
  }

  @Override
  public boolean isPackedGoal(long node) {
    return table.isGoal((int) node);
  }

  @Override
  public OptionalLong stateBound() {
    return table instanceof IdentityTable ? OptionalLong.of(table.size()) : OptionalLong.empty();
  }

  @Override
  public boolean hasLabels() {
    return rules.hasLabels();
  }

  @Override
  public String name(Long node) {
    return rules.name(table.state(node.intValue()));
  }

  boolean isEstimated() {
    return estimate.isPresent();
  }

  /** In units, or {@link Pricing#DEAD_END}. Any thread may ask. */
  long estimateOf(S state) {
    return pricing.unitsOfEstimate(estimate.orElseThrow().applyAsDouble(state));
  }

  /**
   * Checks the estimate of a state from which a goal has been reached in so many units. Any thread
   * may ask.
   */
  void requireEstimateWithin(S state, long left) {
    long units = estimateOf(state);
    // Rounding may have made the costs smaller than those that the estimate bounds.
    long allowed = pricing.hasRounded() ? left + left / 1000 + 1 : left;
    if (units == Pricing.DEAD_END || units > allowed) {
      throw new FaultException(
          "the estimate of "
              + rules.name(state)
              + " is "
              + estimate.orElseThrow().applyAsDouble(state)
              + ", but a goal is only "
              + pricing.unit.toCost(left).toPlainString()
              + " away; an estimate must never be too high");
    }
  }
}
