package dev.breadth.cleaner.tour;

import dev.breadth.kernel.collection.IntList;
import java.util.Arrays;
import java.util.List;

/** The variables of a {@link DualSimplex} as parallel arrays, and the ratio test. */
final class Variables {
  /** The slot of a variable that is not in the basis. */
  static final int OUTSIDE = -1;

  private static final double OPTIMAL = 1e-10;
  private static final double SMALLEST_PIVOT = 1e-6;

  private int count;
  private double[] costs = {};
  private double[] reducedCosts = {};
  private double[] values = {};
  private int[] lowers = {};
  private int[] uppers = {};
  private int[] slots = {};
  private int[] freedoms = {}; // 1 if it may rise from its bound, -1 if it may fall, else 0
  private double[] effects = {}; // its entry in the pivot row
  private int[] candidates = {};

  int add(double cost, double reducedCost) {
    if (count == costs.length) {
      copyFrom(this, 2 * count + 16);
    }
    costs[count] = cost;
    reducedCosts[count] = reducedCost;
    slots[count] = OUTSIDE;
    return count++;
  }

  Variables copy() {
    Variables copy = new Variables();
    copy.restore(this);
    return copy;
  }

  void restore(Variables saved) {
    copyFrom(saved, saved.count);
  }

  private void copyFrom(Variables source, int capacity) {
    count = source.count;
    costs = Arrays.copyOf(source.costs, capacity);
    reducedCosts = Arrays.copyOf(source.reducedCosts, capacity);
    values = Arrays.copyOf(source.values, capacity);
    lowers = Arrays.copyOf(source.lowers, capacity);
    uppers = Arrays.copyOf(source.uppers, capacity);
    slots = Arrays.copyOf(source.slots, capacity);
    freedoms = Arrays.copyOf(source.freedoms, capacity);
  }

  /** Takes all out of the basis, with duals of 0. */
  void reset() {
    for (int variable = 0; variable < count; variable++) {
      slots[variable] = OUTSIDE;
      reducedCosts[variable] = costs[variable];
      values[variable] = chooseBound(variable);
    }
  }

  int slot(int variable) {
    return slots[variable];
  }

  double value(int variable) {
    return values[variable];
  }

  double reducedCost(int variable) {
    return reducedCosts[variable];
  }

  /** How far it lies above its upper bound or, as a negative number, below its lower. */
  double excess(int variable) {
    double value = values[variable];
    return value > uppers[variable]
        ? value - uppers[variable]
        : value < lowers[variable] ? value - lowers[variable] : 0;
  }

  double totalCost() {
    double total = 0;
    for (int variable = 0; variable < count; variable++) {
      total += costs[variable] * values[variable];
    }
    return total;
  }

  void shift(int variable, double change) {
    values[variable] += change;
  }

  /** Returns whether they changed. */
  boolean setBounds(int variable, int lower, int upper) {
    boolean isChange = lowers[variable] != lower || uppers[variable] != upper;
    lowers[variable] = lower;
    uppers[variable] = upper;
    return isChange;
  }

  /** The bound that its reduced cost prefers; the caller is to move it there. */
  int chooseBound(int variable) {
    return restAt(variable, /* isAtUpper= */ reducedCosts[variable] < 0);
  }

  void enter(int variable, int slot) {
    slots[variable] = slot;
    freedoms[variable] = 0;
  }

  void leave(int variable, boolean isAtUpper) {
    slots[variable] = OUTSIDE;
    values[variable] = restAt(variable, isAtUpper);
  }

  private int restAt(int variable, boolean isAtUpper) {
    freedoms[variable] = lowers[variable] == uppers[variable] ? 0 : isAtUpper ? -1 : 1;
    return isAtUpper ? uppers[variable] : lowers[variable];
  }

  /**
   * The variable that removes an excess of this sign at the least cost, or {@link #OUTSIDE} if none
   * can. Among near ties it takes the largest pivot (Harris, 1973).
   */
  int chooseEntering(SparseVector slotEntries, List<IntList> membersOfRow, double sign) {
    findEffects(slotEntries, membersOfRow);
    int found = 0;
    for (int variable = 0; variable < count; variable++) {
      candidates[found] = variable;
      found += sign * freedoms[variable] * effects[variable] > SMALLEST_PIVOT ? 1 : 0;
    }
    double longestStep = Double.MAX_VALUE;
    for (int index = 0; index < found; index++) {
      longestStep = Math.min(longestStep, step(candidates[index], OPTIMAL));
    }
    int entering = OUTSIDE;
    double largest = 0;
    for (int index = 0; index < found; index++) {
      int variable = candidates[index];
      if (step(variable, 0) <= longestStep && Math.abs(effects[variable]) > largest) {
        entering = variable;
        largest = Math.abs(effects[variable]);
      }
    }
    return entering;
  }

  private double step(int variable, double tolerance) {
    return (freedoms[variable] * reducedCosts[variable] + tolerance) / Math.abs(effects[variable]);
  }

  private void findEffects(SparseVector slotEntries, List<IntList> membersOfRow) {
    if (effects.length < count) {
      effects = new double[2 * count];
      candidates = new int[2 * count];
    }
    Arrays.fill(effects, 0, count, 0);
    for (int index = 0; index < slotEntries.count; index++) {
      int row = slotEntries.support[index];
      effects[row] = slotEntries.values[row];
      addEffect(membersOfRow.get(row), slotEntries.values[row]);
    }
  }

  private void addEffect(IntList members, double effect) {
    for (int index = 0; index < members.size(); index++) {
      effects[members.get(index)] += effect;
    }
  }

  /** Moves the duals until the chosen variable's reduced cost is 0, and returns the step. */
  double cancelReducedCost(int entering) {
    double step = reducedCosts[entering] / effects[entering];
    for (int variable = 0; variable < count; variable++) {
      reducedCosts[variable] -= step * effects[variable];
    }
    return step;
  }
}
