package dev.breadth.kernel.cost;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/**
 * One thread's share of a round of {@link Deepening}: a depth-first search below one root, which
 * can pause anywhere. Its stack is explicit, so a route may be of any length.
 *
 * <p>{@code path[1..depth]} are the stack's indexes of the states from the root to the present one,
 * and {@code path[0]} is that of the root's parent. Above each lie its moves' ends that are still
 * to be tried, of which {@code totals} holds the cost plus the estimate.
 */
final class DepthFirst<S> {
  /** Any total above a threshold will do for a state that is not to be tried in any round. */
  private static final long NEVER = CostLabels.UNREACHED;

  private final NumberedRules<S> rules;
  private final StateStack<S> stack;
  private final long mostExact;
  private int[] path = new int[16];
  private long[] totals = new long[64];
  private int depth;
  private long leastLeftOut;
  private boolean isAtGoal;

  DepthFirst(NumberedRules<S> rules) {
    this.rules = rules;
    this.stack = StateStack.of(rules.rules, rules.pricing);
    this.mostExact = rules.pricing.unit.most();
  }

  void begin(S parent, S root, long cost) {
    stack.cutTo(0);
    stack.push(parent, -1);
    stack.push(root, cost);
    totals[1] = cost;
    path[0] = 0;
    depth = 0;
    leastLeftOut = NEVER;
  }

  boolean isDone() {
    return stack.size() <= 1;
  }

  /** The least total above the threshold that it has met below this root. */
  long leastLeftOut() {
    return leastLeftOut;
  }

  /**
   * Goes on for at most so many expansions, and says how many it made. It tries no state whose
   * total is above the threshold, and stops at a goal, which {@link #isAtGoal} then tells.
   */
  int advance(long threshold, int mostExpansions) {
    int expansions = 0;
    while (expansions < mostExpansions && !isDone()) {
      int top = stack.size() - 1;
      if (top == path[depth]) {
        depth--;
        stack.cutTo(top);
      } else if (totals[top] > threshold) {
        leastLeftOut = Math.min(leastLeftOut, totals[top]);
        stack.cutTo(top);
      } else {
        enter(top);
        expansions++;
        if (stack.isGoal(top)) {
          isAtGoal = true;
          return expansions;
        }
        expand(top);
      }
    }
    isAtGoal = false;
    return expansions;
  }

  private void enter(int index) {
    if (++depth == path.length) {
      path = Arrays.copyOf(path, 2 * depth);
    }
    path[depth] = index;
  }

  /** All estimates are taken in one go, so that their tables' cache misses overlap. */
  private void expand(int index) {
    stack.expand(index);
    if (stack.size() > totals.length) {
      totals = Arrays.copyOf(totals, 2 * stack.size());
    }
    for (int next = index + 1; next < stack.size(); next++) {
      totals[next] = closesACycle(next) ? NEVER : totalOf(next);
    }
  }

  private long totalOf(int index) {
    long left = rules.estimateOf(stack.state(index));
    long cost = stack.cost(index);
    return left == Pricing.DEAD_END
        ? NEVER
        : cost > mostExact ? cost : Math.min(cost + left, mostExact + 1);
  }

  /** It looks only for a move back, and for cycles that are free. The threshold ends all others. */
  private boolean closesACycle(int index) {
    if (stack.areEqual(index, path[depth - 1]) || stack.areEqual(index, path[depth])) {
      return true;
    }
    for (int at = depth - 2; at > 0 && stack.cost(path[at]) == stack.cost(index); at--) {
      if (stack.areEqual(index, path[at])) {
        return true;
      }
    }
    return false;
  }

  boolean isAtGoal() {
    return isAtGoal;
  }

  /** The cost of the present state. */
  long cost() {
    return stack.cost(path[depth]);
  }

  /** Gives the states from the root to the present one, with their costs. */
  void forEachOnPath(ObjLongConsumer<S> action) {
    for (int at = 1; at <= depth; at++) {
      action.accept(stack.state(path[at]), stack.cost(path[at]));
    }
  }
}
