package dev.breadth.kernel.general;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import dev.breadth.kernel.collection.StateTables;
import java.util.OptionalLong;

/**
 * The table for rules that state a {@linkplain PackedRules#burdenShift burden}, such as the fuel
 * used. It leaves out a state if it holds the same one with no more burden, since that one has all
 * the same routes and comes no later in tie order. So it suits the first shortest route, and no
 * question about all routes or all states.
 */
public final class DominanceTable implements StateTable<Long> {
  private static final int LEFT_OUT = -1;

  private final PackedRules rules;
  private final int shift;

  private final boolean keepsTieOrder;

  /** The states without their burdens, and the number of the least burdened state of each. */
  private final LongIndex unburdened;

  private final IntList leastBurdened = new IntList();

  /** For each state, the number of its unburdened state and then its burden. */
  private final IntList states = new IntList();

  private int layerEnd;
  private PackedMoves reached = (_, _) -> {};
  private final PackedMoves adder = (label, to) -> reached.add(label, add(to));

  /** Without tie order, a state takes the place of a more burdened one in its layer. */
  public DominanceTable(PackedRules rules, boolean keepsTieOrder) {
    this.rules = rules;
    this.shift = rules.burdenShift().orElseThrow();
    this.keepsTieOrder = keepsTieOrder;
    this.unburdened = new LongIndex(OptionalLong.of(1L << shift));
  }

  @Override
  public int size() {
    return states.size() / 2;
  }

  @Override
  public int add(Long state) {
    return add(state.longValue());
  }

  public int add(long state) {
    if (state >>> shift >>> (Integer.SIZE - 1) != 0) {
      throw new FaultException(
          "burdenShift() allows burdens below 2^31, but one is "
              + Long.toUnsignedString(state >>> shift));
    }
    int number = unburdened.add(state & ((1L << shift) - 1));
    int burden = (int) (state >>> shift);
    if (number == leastBurdened.size()) {
      leastBurdened.add(size());
      return append(number, burden);
    }
    int known = leastBurdened.get(number);
    if (burden >= states.get(2 * known + 1)) {
      return LEFT_OUT;
    }
    if (known >= layerEnd && !keepsTieOrder) {
      states.array()[2 * known + 1] = burden;
      return LEFT_OUT;
    }
    leastBurdened.array()[number] = size();
    return append(number, burden);
  }

  /** Whether it holds the same state with no more burden. */
  public boolean dominates(long state) {
    int number = unburdened.find(state & ((1L << shift) - 1));
    return number >= 0 && state >>> shift >= states.get(2 * leastBurdened.get(number) + 1);
  }

  /**
   * For a search that makes the moves itself: the states so far keep their burdens. Gives their
   * number.
   */
  public int closeLayer() {
    layerEnd = size();
    return layerEnd;
  }

  private int append(int number, int burden) {
    StateTables.requireRoom(size());
    states.add(number);
    states.add(burden);
    return size() - 1;
  }

  @Override
  public int find(Long state) {
    throw new UnsupportedOperationException("it does not hold every state");
  }

  @Override
  public Long state(int index) {
    return packed(index);
  }

  public long packed(int index) {
    return unburdened.get(states.get(2 * index)) | (long) states.get(2 * index + 1) << shift;
  }

  @Override
  public boolean isGoal(int index) {
    return rules.isPackedGoal(packed(index));
  }

  @Override
  public void expand(int index, PackedMoves reached) {
    this.reached = reached;
    layerEnd = index == layerEnd ? size() : layerEnd;
    rules.packedMoves(packed(index), adder);
  }
}
