package dev.breadth.cleaner.tour;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.kernel.collection.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Minimizes a linear cost over bounded variables, subject to rows of the form {@code sum of members
 * + slack = total}, by the dual simplex method (Lemke, 1954).
 *
 * <p>Every variable has two finite bounds. So any basis is dual feasible once each variable outside
 * it sits at the bound that its reduced cost prefers, and rows, variables and bounds may change
 * between solves with no fresh start. Nothing here needs to be exact, since {@link Certificate}
 * proves a bound from whatever duals come out.
 *
 * <p>Variable {@code r} is the slack of row {@code r}; the caller's variables follow. A member that
 * is listed twice has the coefficient 2. The basis holds one variable in each slot.
 */
final class DualSimplex {
  private static final int NONE = Variables.OUTSIDE;
  private static final double FEASIBLE = 1e-6;
  private static final double GREATEST_DRIFT = 1e-7;
  private static final int PIVOTS_BETWEEN_CHECKS = 16;

  private final Budget budget;
  private final Variables variables = new Variables();
  private final List<IntList> rowsOfVariable = new ArrayList<>();
  private final List<IntList> membersOfRow = new ArrayList<>();
  private final double[] totals;
  private final int[] basis;
  private final BasisInverse inverse;
  private final SparseVector slotEntries;
  private final SparseVector column;
  private final IntList journal = new IntList(); // for each pivot: the leaving variable, its slot
  private double objective;
  private double rayStep;

  /** The program has no rows yet, and room for {@code mostRows}. */
  DualSimplex(int mostRows, Budget budget) {
    Memory.reserve((long) Double.BYTES * mostRows * mostRows, "the proof that a walk is shortest");
    this.budget = budget;
    this.totals = new double[mostRows];
    this.basis = new int[mostRows];
    this.inverse = new BasisInverse(mostRows);
    this.slotEntries = new SparseVector(mostRows);
    this.column = new SparseVector(mostRows);
    for (int row = 0; row < mostRows; row++) {
      variables.add(0, 0);
      rowsOfVariable.add(new IntList());
      rowsOfVariable.get(row).add(row);
    }
  }

  /** Adds the row {@code 0 + slack = 0}, for {@link #setRow} to fill. */
  int addRow() {
    int row = inverse.size();
    inverse.grow();
    membersOfRow.add(new IntList());
    basis[row] = row;
    variables.enter(row, row);
    return row;
  }

  /** Adds a variable that is fixed at 0, as a member of {@code rows}. */
  int addVariable(double cost, IntList rows) {
    double reducedCost = cost;
    for (int index = 0; index < rows.size(); index++) {
      membersOfRow.get(rows.get(index)).add(rowsOfVariable.size());
      reducedCost += variables.reducedCost(rows.get(index));
    }
    rowsOfVariable.add(rows);
    return variables.add(cost, reducedCost);
  }

  /** Rewrites a row that {@link #isIdle}. Its slack lies between 0 and {@code mostSlack}. */
  void setRow(int row, IntList members, int total, int mostSlack) {
    IntList former = membersOfRow.set(row, members);
    for (int index = 0; index < former.size(); index++) {
      rowsOfVariable.get(former.get(index)).swapOut(row);
    }
    IntList memberSlots = new IntList();
    double slack = total;
    for (int index = 0; index < members.size(); index++) {
      int member = members.get(index);
      rowsOfVariable.get(member).add(row);
      slack -= value(member);
      if (variables.slot(member) != NONE) {
        memberSlots.add(variables.slot(member));
      }
    }
    totals[row] = total;
    variables.shift(row, slack - value(row));
    variables.setBounds(row, 0, mostSlack);
    inverse.rewriteRow(row, variables.slot(row), memberSlots);
  }

  /** Whether a row does not constrain the solution, since its slack is in the basis. */
  boolean isIdle(int row) {
    return variables.slot(row) != NONE;
  }

  void setBounds(int variable, int lower, int upper) {
    if (variables.setBounds(variable, lower, upper) && variables.slot(variable) == NONE) {
      settle(variable);
    }
  }

  double value(int variable) {
    return variables.value(variable);
  }

  /** After an infeasible solve, the duals lie far enough along its ray to pass the cutoff. */
  double dual(int row) {
    return rayStep * slotEntries.values[row] - variables.reducedCost(row);
  }

  double objective() {
    return objective;
  }

  /** Pivots to the optimum and returns true, or returns false once the cost passes the cutoff. */
  boolean solve(double cutoff) {
    for (boolean isFresh = false; ; isFresh = true) {
      objective = variables.totalCost();
      boolean isDone = false;
      for (int left = 20 * inverse.size(); left > 0 && !isDone; left -= PIVOTS_BETWEEN_CHECKS) {
        isDone = pivot(PIVOTS_BETWEEN_CHECKS, cutoff);
      }
      if (isFresh || (isDone && !hasDrifted())) {
        return objective <= cutoff;
      }
      restart();
    }
  }

  /** The cost that a few pivots reach with new bounds on a basic variable. It changes nothing. */
  double probe(int variable, int lower, int upper, int pivots, double cutoff) {
    Variables before = variables.copy();
    double objectiveBefore = objective;
    setBounds(variable, lower, upper);
    pivot(pivots, cutoff);
    double reached = objective;
    while (journal.size() > 0) {
      int slot = journal.removeLast();
      basis[slot] = journal.removeLast();
      inverse.readSlot(slot, slotEntries);
      inverse.express(rowsOfVariable.get(basis[slot]), column);
      inverse.replace(slot, slotEntries, column);
    }
    variables.restore(before);
    objective = objectiveBefore;
    rayStep = 0;
    return reached;
  }

  /** Makes at most so many pivots, and tells whether no more are needed. */
  private boolean pivot(int most, double cutoff) {
    journal.clear();
    rayStep = 0;
    int made = 0;
    for (; made < most && objective <= cutoff; made++) {
      int slot = leavingSlot();
      if (slot == NONE || !pivotOn(slot, cutoff)) {
        break;
      }
    }
    budget.spend(made);
    return made < most;
  }

  private int leavingSlot() {
    int worst = NONE;
    double worstScore = 0;
    for (int slot = 0; slot < inverse.size(); slot++) {
      double excess = variables.excess(basis[slot]);
      if (Math.abs(excess) > FEASIBLE && excess * excess > worstScore * inverse.weight(slot)) {
        worst = slot;
        worstScore = excess * excess / inverse.weight(slot);
      }
    }
    return worst;
  }

  private boolean pivotOn(int slot, double cutoff) {
    int leaving = basis[slot];
    double excess = variables.excess(leaving);
    inverse.readSlot(slot, slotEntries);
    int entering = variables.chooseEntering(slotEntries, membersOfRow, Math.signum(excess));
    if (entering == NONE) {
      rayStep = (cutoff + 1 - objective) / excess;
      objective = cutoff + 1;
      return false;
    }
    inverse.express(rowsOfVariable.get(entering), column);
    objective += variables.cancelReducedCost(entering) * excess;
    move(entering, excess / column.values[slot]);
    inverse.replace(slot, slotEntries, column);
    basis[slot] = entering;
    variables.enter(entering, slot);
    variables.leave(leaving, /* isAtUpper= */ excess > 0);
    journal.add(leaving);
    journal.add(slot);
    return true;
  }

  /** Puts a variable outside the basis at the bound that keeps the duals feasible. */
  private void settle(int variable) {
    double change = variables.chooseBound(variable) - value(variable);
    if (change != 0) {
      inverse.express(rowsOfVariable.get(variable), column);
      move(variable, change);
    }
  }

  /** Changes the variable whose column is in {@code column}, and the basic ones to match. */
  private void move(int variable, double change) {
    variables.shift(variable, change);
    for (int index = 0; index < column.count; index++) {
      int slot = column.support[index];
      variables.shift(basis[slot], -change * column.values[slot]);
    }
  }

  private boolean hasDrifted() {
    for (int row = 0; row < inverse.size(); row++) {
      if (Math.abs(slackOf(row) - value(row)) > GREATEST_DRIFT) {
        return true;
      }
    }
    return false;
  }

  private double slackOf(int row) {
    IntList members = membersOfRow.get(row);
    double slack = totals[row];
    for (int index = 0; index < members.size(); index++) {
      slack -= value(members.get(index));
    }
    return slack;
  }

  /** Goes back to the basis of all slacks, which removes all rounding errors. */
  private void restart() {
    inverse.reset();
    variables.reset();
    for (int row = 0; row < inverse.size(); row++) {
      basis[row] = row;
      variables.enter(row, row);
      variables.shift(row, slackOf(row) - value(row));
    }
  }
}
