package dev.breadth.kernel.cost;

import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.collection.StateTables;
import java.util.Arrays;

/**
 * The states of one thread's depth-first search, each with its cost from a start. Packed states are
 * held without an object each.
 */
abstract sealed class StateStack<S> {
  final Pricing pricing;
  private long[] costs = new long[64];
  private int size;
  private long costBefore;

  private StateStack(Pricing pricing) {
    this.pricing = pricing;
  }

  @SuppressWarnings("unchecked") // PackedRules are Rules<Long>, so S is Long.
  static <S> StateStack<S> of(Rules<S> rules, Pricing pricing) {
    return rules instanceof PackedRules packed
        ? (StateStack<S>) new OfLongs(packed, pricing)
        : new OfObjects<>(rules, pricing);
  }

  abstract S state(int index);

  abstract boolean areEqual(int index, int other);

  abstract boolean isGoal(int index);

  abstract void push(S state, long cost);

  abstract void makeMoves(int index);

  abstract void resize(int capacity);

  final int size() {
    return size;
  }

  final long cost(int index) {
    return costs[index];
  }

  final void cutTo(int count) {
    size = count;
  }

  /** Pushes where each move from a state leads. */
  final void expand(int index) {
    costBefore = costs[index];
    makeMoves(index);
  }

  /**
   * Pushes the cost of a state after a move of this price, and gives the index to put the state at.
   */
  final int pushMove(long price) {
    return pushCost(costBefore + price);
  }

  final int pushCost(long cost) {
    if (size == costs.length) {
      costs = Arrays.copyOf(costs, StateTables.doubled(size, 4 * Long.BYTES));
      resize(costs.length);
    }
    costs[size] = cost;
    return size++;
  }

  private static final class OfLongs extends StateStack<Long> implements PackedMoves {
    private final PackedRules rules;
    private long[] states = new long[64];

    OfLongs(PackedRules rules, Pricing pricing) {
      super(pricing);
      this.rules = rules;
    }

    @Override
    Long state(int index) {
      return states[index];
    }

    @Override
    boolean areEqual(int index, int other) {
      return states[index] == states[other];
    }

    @Override
    boolean isGoal(int index) {
      return rules.isPackedGoal(states[index]);
    }

    @Override
    void push(Long state, long cost) {
      put(pushCost(cost), state);
    }

    @Override
    void makeMoves(int index) {
      rules.packedMoves(states[index], this);
    }

    @Override
    void resize(int capacity) {
      states = Arrays.copyOf(states, capacity);
    }

    @Override
    public void add(String label, long to) {
      put(pushMove(pricing.one), to);
    }

    @Override
    public void add(String label, long to, long cost) {
      put(pushMove(pricing.unitsOf(cost)), to);
    }

    @Override
    public void add(String label, long to, double cost) {
      put(pushMove(pricing.unitsOf(cost)), to);
    }

    private void put(int index, long state) {
      states[index] = state;
    }
  }

  private static final class OfObjects<S> extends StateStack<S> implements Moves<S> {
    private final Rules<S> rules;
    private Object[] states = new Object[64];

    OfObjects(Rules<S> rules, Pricing pricing) {
      super(pricing);
      this.rules = rules;
    }

    @Override
    @SuppressWarnings("unchecked") // Only put() fills the array.
    S state(int index) {
      return (S) states[index];
    }

    @Override
    boolean areEqual(int index, int other) {
      return states[index].equals(states[other]);
    }

    @Override
    boolean isGoal(int index) {
      return rules.isGoal(state(index));
    }

    @Override
    void push(S state, long cost) {
      put(pushCost(cost), state);
    }

    @Override
    void makeMoves(int index) {
      rules.moves(state(index), this);
    }

    @Override
    void resize(int capacity) {
      states = Arrays.copyOf(states, capacity);
    }

    @Override
    public void add(String label, S to) {
      put(pushMove(pricing.one), to);
    }

    @Override
    public void add(String label, S to, long cost) {
      put(pushMove(pricing.unitsOf(cost)), to);
    }

    @Override
    public void add(String label, S to, double cost) {
      put(pushMove(pricing.unitsOf(cost)), to);
    }

    private void put(int index, S state) {
      states[index] = state;
    }
  }
}
