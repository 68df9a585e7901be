package dev.breadth.kernel.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.budget.Memory;
import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import dev.breadth.kernel.general.DepthReport;
import dev.breadth.kernel.general.DominanceTable;
import dev.breadth.kernel.general.StateChain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongToIntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Finds the first shortest route of rules that state a {@linkplain PackedRules#burdenShift burden},
 * a bound and an estimate. A best-first search would visit each place with every burden that it can
 * have.
 *
 * <p>This one goes by layers, and keeps for each place in a layer only its least burden. It leaves
 * out states whose depth plus estimate is above a threshold, which rises until there is a route
 * (Zhou and Hansen, "Breadth-First Heuristic Search", 2006).
 *
 * <p>The first route in tie order need not be the least burdened. So it works back from the goals
 * to find {@code ceilings}: the most burden with which each kept place still reaches a goal in
 * time. The route then always takes the first move that stays within those.
 */
public final class BurdenSearch {
  /**
   * A search ends at its goal whatever the threshold, so one that is too high costs less than many
   * rounds.
   */
  private static final int SLACK_GROWTH = 16;

  private static final int STATES_PER_CHECK = 1024;
  private static final long NONE_LEFT_OUT = Long.MAX_VALUE;
  private static final int TOO_HEAVY = -1;

  private final PackedRules rules;
  private final NumberedRules<Long> estimated;
  private final Budget budget;
  private final int shift;
  private final long placeMask;
  private final long stateBound;
  private DominanceTable table;

  /**
   * The states at depth {@code d} have the numbers from {@code bounds[d]} up to {@code bounds[d +
   * 1]}.
   */
  private final IntList bounds = new IntList();

  private long threshold;
  private long leastLeftOut;

  /** No goal is nearer than this. */
  private long proved;

  private int[] ceilings = {};

  public BurdenSearch(PackedRules rules, ToDoubleFunction<Long> estimate, Budget budget) {
    this.rules = rules;
    this.estimated = new NumberedRules<>(rules, Optional.of(estimate), Pricing.countingMoves());
    this.budget = budget;
    this.shift = rules.burdenShift().orElseThrow();
    this.placeMask = (1L << shift) - 1;
    this.stateBound = rules.stateBound().orElseThrow();
    this.table = new DominanceTable(rules, /* keepsTieOrder= */ false);
  }

  public Outcome<Long> steps() {
    return DepthReport.ofMoves(
        () -> proved, () -> search() ? Outcome.found(proved) : Outcome.none(NoRoute.after(budget)));
  }

  public Outcome<Route<Long>> path() {
    return steps().map(_ -> DepthReport.ofMoves(() -> proved, this::firstRoute));
  }

  private boolean search() {
    proved =
        rules.starts().stream()
            .mapToLong(estimated::estimateOf)
            .filter(left -> left != Pricing.DEAD_END)
            .min()
            .orElse(0);
    long first = proved;
    while (proved <= budget.maxDepth()) {
      threshold =
          Math.min(
              budget.maxDepth(),
              first + SLACK_GROWTH * Math.min(proved - first, Integer.MAX_VALUE));
      if (reachesGoal()) {
        proved = depth();
        return true;
      }
      if (leastLeftOut == NONE_LEFT_OUT) {
        return false;
      }
      proved = leastLeftOut;
    }
    return false;
  }

  private int depth() {
    return bounds.size() - 2;
  }

  private boolean reachesGoal() {
    table = new DominanceTable(rules, /* keepsTieOrder= */ false);
    leastLeftOut = NONE_LEFT_OUT;
    bounds.clear();
    bounds.add(0);
    PackedMoves offering = (_, to) -> offer(to);
    rules.starts().forEach(this::offer);
    for (int begin = 0; begin < table.size(); begin = bounds.get(depth() + 1)) {
      int end = table.closeLayer();
      bounds.add(end);
      budget.spend((long) end - begin);
      OptionalInt goal = IntStream.range(begin, end).filter(table::isGoal).findFirst();
      if (goal.isPresent()) {
        estimated.requireEstimateWithin(table.state(goal.getAsInt()), 0);
        return true;
      }
      for (int index = begin; index < end; index++) {
        rules.packedMoves(table.packed(index), offering);
        checkNowAndThen(index);
      }
    }
    return false;
  }

  private void offer(long state) {
    if (table.dominates(state)) {
      return;
    }
    long left = estimated.estimateOf(state);
    long total = depth() + 1 + left;
    if (left != Pricing.DEAD_END && total <= threshold) {
      table.add(state);
    } else if (left != Pricing.DEAD_END) {
      leastLeftOut = Math.min(leastLeftOut, total);
    }
  }

  private void checkNowAndThen(int index) {
    if (index % STATES_PER_CHECK == 0) {
      budget.check();
    }
  }

  private Route<Long> firstRoute() {
    Memory.reserve((long) Integer.BYTES * table.size(), "tracing the route");
    ceilings = new int[table.size()];
    for (int depth = depth(); depth >= 0; depth--) {
      LongToIntFunction room =
          depth == depth() ? this::roomAtTheEnd : new Ceilings(depth + 1)::roomAfterAMove;
      for (int index = bounds.get(depth); index < bounds.get(depth + 1); index++) {
        ceilings[index] = ceilingOf(table.packed(index), room);
        checkNowAndThen(index);
      }
    }
    List<Long> states = new ArrayList<>();
    List<Long> choices = rules.starts();
    for (int depth = 0; depth <= depth(); depth++) {
      Ceilings layer = new Ceilings(depth);
      long state =
          choices.stream()
              .filter(choice -> layer.roomAt(choice) >= 0)
              .findFirst()
              .orElseThrow(() ->
                  new FaultException("burdenShift() is stated, but less burden takes a move away"));
      estimated.requireEstimateWithin(state, (long) depth() - depth);
      states.add(state);
      List<Long> next = new ArrayList<>();
      rules.moves(state, Moves.ignoringCosts((_, to) -> next.add(to)));
      choices = next;
    }
    return new StateChain<>(rules, states).route(budget);
  }

  private int roomAtTheEnd(long state) {
    return rules.isPackedGoal(state) ? 0 : TOO_HEAVY;
  }

  /** A binary search, whose first two probes settle it if a move adds the same to any burden. */
  private int ceilingOf(long lightest, LongToIntFunction room) {
    int spare = room.applyAsInt(lightest);
    if (spare < 0) {
      return TOO_HEAVY;
    }
    long place = lightest & placeMask;
    long fits = lightest >>> shift;
    long tooHeavy = Math.min(((stateBound - 1 - place) >>> shift) + 1, 1L << 31);
    long guess = Math.min(fits + spare, tooHeavy - 1);
    for (long probe = Math.max(guess, fits + 1);
        fits + 1 < tooHeavy;
        probe = fits == guess ? fits + 1 : (fits + tooHeavy) / 2) {
      if (room.applyAsInt(place | (probe << shift)) >= 0) {
        fits = probe;
      } else {
        tooHeavy = probe;
      }
    }
    return (int) fits;
  }

  /** The ceilings of one layer, by place. */
  private final class Ceilings implements PackedMoves {
    private final LongIndex places = new LongIndex(OptionalLong.empty());
    private final IntList ofPlaces = new IntList();
    private int mostRoom;

    Ceilings(int depth) {
      for (int index = bounds.get(depth); index < bounds.get(depth + 1); index++) {
        if (ceilings[index] != TOO_HEAVY) {
          places.add(table.packed(index) & placeMask);
          ofPlaces.add(ceilings[index]);
        }
      }
    }

    /** How much more burden a state in this layer could bear; negative if it has too much. */
    int roomAt(long state) {
      int number = places.find(state & placeMask);
      return number < 0 ? TOO_HEAVY : ofPlaces.get(number) - (int) (state >>> shift);
    }

    /** The same for the best move from a state into this layer. */
    int roomAfterAMove(long state) {
      mostRoom = TOO_HEAVY;
      rules.packedMoves(state, this);
      return mostRoom;
    }

    @Override
    public void add(String label, long to) {
      mostRoom = Math.max(mostRoom, roomAt(to));
    }
  }
}
