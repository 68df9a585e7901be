package dev.breadth.kernel.packed;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes moves for one thread, in one direction, and keeps that thread's account with the budget.
 *
 * <p>It gathers the moves of a batch of states in an array. The rules thus only ever call this one
 * class, which the compiler can inline, and the table probes that follow can overlap in memory.
 */
final class Expander implements PackedMoves, LongConsumer {
  /** The most states in one batch. */
  static final int BATCH = 64;

  private static final int STATES_PER_PAYMENT = 1 << 10;
  private static final int MOVES_PER_MEMORY_CHECK = 1 << 19;

  private final PackedRules rules;
  private final @Nullable ReverseMoves reverse;
  private final Budget budget;
  private long[] reached = new long[16];
  private int count;
  private int uncheckedStates;
  private long uncheckedMoves;
  private long unpaid;

  private Expander(PackedRules rules, @Nullable ReverseMoves reverse, Budget budget) {
    this.rules = rules;
    this.reverse = reverse;
    this.budget = budget;
  }

  static Expander forward(PackedRules rules, Budget budget) {
    return new Expander(rules, null, budget);
  }

  /** For rules that are reversible or have reverse moves. */
  static Expander backward(PackedRules rules, Budget budget) {
    return rules.isReversible()
        ? forward(rules, budget)
        : new Expander(rules, rules.reverseMoves().orElseThrow(), budget);
  }

  /** One of the same direction, for another thread. */
  Expander copy() {
    return new Expander(rules, reverse, budget);
  }

  /** Expands a batch that begins at {@code from}, and says how many moves {@link #get} holds. */
  int expandBatch(LongList states, int from) {
    int size = Math.min(BATCH, states.size() - from);
    count = 0;
    for (int index = from; index < from + size; index++) {
      makeMoves(states.get(index));
    }
    return finish(size);
  }

  /** Expands one state, and says how many moves {@link #get} holds. */
  int expand(long state) {
    count = 0;
    makeMoves(state);
    return finish(1);
  }

  /** Where a move of the last expansion leads. */
  long get(int move) {
    return reached[move];
  }

  /** Counts new states. They are paid for in bulk, and at the latest by {@link #settle}. */
  void found(long states) {
    unpaid += states;
    if (unpaid >= STATES_PER_PAYMENT) {
      settle();
    }
  }

  void settle() {
    long due = unpaid;
    unpaid = 0;
    budget.spend(due);
  }

  @Override
  public void add(String label, long to) {
    accept(to);
  }

  @Override
  public void accept(long state) {
    if (count == reached.length) {
      reached = Arrays.copyOf(reached, 2 * count);
    }
    reached[count++] = state;
  }

  private void makeMoves(long state) {
    if (reverse == null) {
      rules.packedMoves(state, this);
    } else {
      reverse.sources(state, this);
    }
  }

  private int finish(int expanded) {
    uncheckedMoves += count;
    uncheckedStates += expanded;
    if (uncheckedStates >= BATCH) {
      check();
    }
    return count;
  }

  private void check() {
    uncheckedStates = 0;
    budget.check();
    if (uncheckedMoves >= MOVES_PER_MEMORY_CHECK) {
      // Lists grow by pages too small to ask for, so ask for room to go on at the same rate.
      Memory.reserve(uncheckedMoves * Long.BYTES, "the next layer of states");
      uncheckedMoves = 0;
    }
  }
}
