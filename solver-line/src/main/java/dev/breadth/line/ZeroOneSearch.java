package dev.breadth.line;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.kernel.collection.LongIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Breadth-first search by cost. A layer holds the positions of one cost: first those that a paid
 * move reaches from the layer before, then all that free moves reach from those. So a position's
 * cost is final when it is first seen.
 */
final class ZeroOneSearch implements CheapestSearch {
  private static final int POSITIONS_PER_CHECK = 1024;

  private final LineRules rules;
  private final List<Move> free = new ArrayList<>();
  private final List<Move> paid = new ArrayList<>();

  ZeroOneSearch(LineRules rules, List<Move> freeMoves) {
    this.rules = rules;
    rules.line().moves().forEach(move -> (move.isAmong(freeMoves) ? free : paid).add(move));
  }

  @Override
  public Outcome<Long> cost(Budget budget) {
    return RangeSearch.bounded(rules.line(), budget, allowed -> new Run(allowed).leastCost());
  }

  @Override
  public Outcome<Priced> route(Budget budget) {
    return RangeSearch.bounded(
        rules.line(),
        budget,
        allowed -> {
          Run run = new Run(allowed);
          return run.leastCost().map(cost -> new Priced(cost, run.routeToGoal()));
        });
  }

  /**
   * Positions are numbered as they are found; {@code parents} holds such numbers, or -1 for a
   * start.
   */
  private final class Run {
    private final Budget budget;
    private final LongIndex positions = new LongIndex(rules.stateBound());
    private int[] parents = new int[16];
    private int goal = -1;

    Run(Budget budget) {
      this.budget = budget;
    }

    Outcome<Long> leastCost() {
      rules.starts().forEach(start -> visit(start, -1));
      int layer = 0;
      for (long cost = 0; layer < positions.size(); cost++) {
        for (int index = layer; goal < 0 && index < positions.size(); index++) {
          expand(index, free);
        }
        if (goal >= 0) {
          budget.spend(positions.size() % POSITIONS_PER_CHECK);
          return Outcome.found(cost);
        }
        for (int end = positions.size(); layer < end; layer++) {
          expand(layer, cost < budget.maxDepth() ? paid : List.of());
        }
      }
      budget.spend(positions.size() % POSITIONS_PER_CHECK);
      return Outcome.none(NoRoute.after(budget));
    }

    private void expand(int index, List<Move> moves) {
      long from = positions.get(index);
      for (Move move : moves) {
        if (rules.line().allows(move, from)) {
          visit(move.apply(from), index);
        }
      }
    }

    private void visit(long position, int parent) {
      int index = positions.size();
      if (positions.add(position) < index) {
        return;
      }
      parents = index < parents.length ? parents : Arrays.copyOf(parents, 2 * index);
      parents[index] = parent;
      if (goal < 0 && rules.isPackedGoal(position)) {
        goal = index;
      }
      if (positions.size() % POSITIONS_PER_CHECK == 0) {
        budget.spend(POSITIONS_PER_CHECK);
      }
    }

    Route<Long> routeToGoal() {
      Deque<Long> states = new ArrayDeque<>(List.of(positions.get(goal)));
      Deque<String> labels = new ArrayDeque<>();
      for (int index = parents[goal]; index >= 0; index = parents[index]) {
        labels.push(cheapestMove(positions.get(index), states.element()).label());
        states.push(positions.get(index));
        ArithmeticSearch.requirePrintable(labels.size(), 1);
      }
      return new Route<>(List.copyOf(states), List.copyOf(labels));
    }

    private Move cheapestMove(long from, long to) {
      return Stream.concat(free.stream(), paid.stream())
          .filter(move -> move.appliesTo(from) && move.apply(from) == to)
          .findFirst()
          .orElseThrow();
    }
  }
}
