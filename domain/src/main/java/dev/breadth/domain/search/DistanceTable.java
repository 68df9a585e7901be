package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.rules.CostedMoveException;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.collection.LongIndex;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.packed.PackedFrontier;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * How far each state of some packed rules lies from their starts, to serve as an {@linkplain
 * Rules#estimate estimate}: a pattern database (Culberson and Schaeffer, "Pattern Databases",
 * 1998).
 *
 * <p>State a simpler puzzle, such as one that tells only some pieces apart. Let it start at its
 * goal, with its moves made backwards unless they are reversible. A state of the real puzzle is
 * then at least as far from the goal as its simpler form is here:
 *
 * <pre>{@code
 * DistanceTable corners = DistanceTable.fromStarts(new CornersOnly(), Budget.unlimited());
 * Optional.of(cube -> corners.distanceOf(cube & CORNER_BITS))
 * }</pre>
 *
 * <p>If the rules have a {@linkplain PackedRules#stateBound bound} that fits an array, the table
 * takes one byte for each number below it, which holds a whole distance up to 254. Other distances
 * and states are hashed, at about 30 bytes each. A table is immutable: build it once, and share it
 * between threads.
 */
public final class DistanceTable {
  private static final int FARTHEST_IN_A_BYTE = 254;

  /** For each key, its distance plus one; 0 if it has none, or one that does not fit. */
  private final byte[] bytes;

  /** The keys that are not in {@code bytes}. */
  private final LongIndex otherKeys = new LongIndex(OptionalLong.empty());

  private double[] otherDistances = {};
  private final long keyMask;

  private DistanceTable(long keyBound, long keyMask) {
    int length = keyBound <= Memory.MAX_ARRAY_LENGTH ? (int) keyBound : 0;
    Memory.reserve(length, "the table of distances");
    this.bytes = new byte[length];
    this.keyMask = keyMask;
  }

  /**
   * Searches the rules whole, on all of the budget's threads unless moves have costs.
   *
   * @throws LimitException if the budget runs out. Its depth and cost are ignored
   */
  public static DistanceTable fromStarts(PackedRules rules, Budget budget) {
    return build(rules, rules.stateBound().orElse(Long.MAX_VALUE), -1, budget);
  }

  /**
   * A smaller table, which is asked only about the lowest {@code keyBits} bits of a state, from 1
   * to 62. It gives the least distance of all the states that have those. So the simpler puzzle can
   * follow a piece that the table forgets, such as the gap among sliding tiles.
   */
  public static DistanceTable fromStarts(PackedRules rules, int keyBits, Budget budget) {
    if (keyBits < 1 || keyBits > Long.SIZE - 2) {
      throw new IllegalArgumentException("a key has from 1 to 62 bits, not " + keyBits);
    }
    return build(rules, 1L << keyBits, (1L << keyBits) - 1, budget);
  }

  private static DistanceTable build(
      PackedRules rules, long keyBound, long keyMask, Budget budget) {
    Budget whole = budget.withoutHorizon();
    try {
      DistanceTable table = new DistanceTable(keyBound, keyMask);
      try {
        PackedFrontier.visitAll(rules, whole, depth -> state -> table.offer(state, depth));
      } catch (CostedMoveException hasCosts) {
        // The layers so far were reached by moves of cost 1 alone, so their entries are right.
        Costs<Long> costs = Search.cheapest(rules).distances(whole);
        double one = (double) costs.unit().one();
        costs.forEach((state, units) -> table.offer(state, units / one));
      }
      return table;
    } catch (LimitException stopped) {
      throw stopped.at(
          BigDecimal.ZERO); // How far this search got says nothing of the one that asked.
    }
  }

  /** States come nearest first, so a key keeps the first distance that it is offered. */
  private void offer(long state, double distance) {
    long key = state & keyMask;
    if (distanceOf(key) != Double.POSITIVE_INFINITY) {
      return;
    }
    if (key >= 0
        && key < bytes.length
        && distance <= FARTHEST_IN_A_BYTE
        && distance == (int) distance) {
      bytes[(int) key] = (byte) ((int) distance + 1);
      return;
    }
    int index = otherKeys.add(key);
    if (index == otherDistances.length) {
      otherDistances =
          Arrays.copyOf(otherDistances, StateTables.doubled(Math.max(8, index), Double.BYTES));
    }
    otherDistances[index] = distance;
  }

  /**
   * The fewest moves, or the least cost, from a start; infinite if no start leads to this state.
   */
  public double distanceOf(long state) {
    int stored = state >= 0 && state < bytes.length ? bytes[(int) state] & 0xFF : 0;
    if (stored > 0) {
      return stored - 1;
    }
    int index = otherDistances.length == 0 ? -1 : otherKeys.find(state);
    return index < 0 ? Double.POSITIVE_INFINITY : otherDistances[index];
  }
}
