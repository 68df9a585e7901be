package dev.breadth.kernel.general;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.kernel.collection.StateTables;
import dev.breadth.kernel.route.SearchTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One run of the first-in-first-out search that defines every answer.
 *
 * <p>States are numbered as they are found, so the queue is just the numbers not yet expanded, and
 * a layer is a range of numbers: depth {@code d} runs from {@code bounds[d]} up to {@code bounds[d
 * + 1]}. {@code tree} tells which state first reached each, if the question needs that.
 */
public final class FifoSearch<S> {
  private static final int NONE = -1;
  private static final int EXPANSIONS_PER_CHECK = 64;

  private final Rules<S> rules;
  private final Budget budget;
  private final StateTable<S> table;
  private final PackedMoves recorder = (_, index) -> record((int) index);
  private final SearchTree tree = new SearchTree();
  private int[] bounds = new int[16];
  private int depth;
  private int expanding = NONE;
  private int recorded;
  private int reported;
  private int firstGoal = NONE;
  private boolean seeksGoal;
  private boolean keepsParents;

  public FifoSearch(Rules<S> rules, Budget budget) {
    this(rules, StateTable.of(rules), budget);
  }

  private FifoSearch(Rules<S> rules, StateTable<S> table, Budget budget) {
    this.rules = rules;
    this.budget = budget;
    this.table = table;
  }

  /**
   * A search that skips a state if it was reached before with less {@linkplain
   * PackedRules#burdenShift burden}, which the rules must state. It answers only {@link #steps}
   * and, if it keeps the tie order, {@link #path}.
   */
  @SuppressWarnings("unchecked") // PackedRules are Rules<Long>, so S is Long.
  public static <S> FifoSearch<S> skippingDominated(
      Rules<S> rules, boolean keepsTieOrder, Budget budget) {
    return new FifoSearch<>(
        rules, (StateTable<S>) new DominanceTable((PackedRules) rules, keepsTieOrder), budget);
  }

  public Outcome<Long> steps() {
    return seek(/* stopAtGoal= */ true, () -> (long) depth);
  }

  public Outcome<Route<S>> path() {
    keepsParents = true;
    return seek(/* stopAtGoal= */ true, this::routeToFirstGoal);
  }

  public List<S> order() {
    exploreAll();
    return Views.of(table.size(), table::state);
  }

  public List<Long> layers() {
    exploreAll();
    int[] ends = bounds; // So that the result does not hold on to the table.
    return Views.of(table.size() == 0 ? 0 : depth + 1, at -> (long) ends[at + 1] - ends[at]);
  }

  public Distances<S> distances() {
    exploreAll();
    return new Distances<>() {
      @Override
      public OptionalInt depthOf(S state) {
        int index = table.find(state);
        return index == NONE ? OptionalInt.empty() : OptionalInt.of(depthAt(index));
      }

      @Override
      public void forEach(ObjIntConsumer<S> action) {
        for (int layer = 0; layer <= depth; layer++) {
          for (int index = bounds[layer]; index < bounds[layer + 1]; index++) {
            action.accept(table.state(index), layer);
          }
        }
      }
    };
  }

  public List<Visit<S>> tree() {
    keepsParents = true;
    return tree.visits(order());
  }

  public Outcome<RouteCount> count() {
    return alongShortestRoutes(dag -> dag.countRoutes(budget));
  }

  public Outcome<Routes<S>> paths(int limit) {
    return alongShortestRoutes(dag -> dag.firstRoutes(limit, budget).map(dag::state));
  }

  private <T> Outcome<T> alongShortestRoutes(Function<TableDag<S>, T> reader) {
    return seek(
        /* stopAtGoal= */ false,
        () -> {
          BitSet useful = statesOnShortestRoutes();
          return reader.apply(
              new TableDag<>(rules, table, depth, (index, at) -> isAt((int) index, at, useful)));
        });
  }

  private <T> Outcome<T> seek(boolean stopAtGoal, Supplier<T> result) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () ->
            DepthReport.ofMoves(
                () -> depth,
                () -> {
                  seeksGoal = true;
                  addStarts();
                  while (firstGoal == NONE && expandLayer(stopAtGoal)) {}
                  reportStates();
                  return firstGoal == NONE
                      ? Outcome.none(NoRoute.after(budget))
                      : Outcome.found(result.get());
                }));
  }

  private void exploreAll() {
    DepthReport.ofMoves(
        () -> depth,
        () -> {
          addStarts();
          while (expandLayer(/* stopAtGoal= */ false)) {}
          reportStates();
          return this;
        });
  }

  private void addStarts() {
    rules.starts().forEach(start -> record(table.add(start)));
    bounds[1] = table.size();
    reportStates();
  }

  /** Finds the next layer; false if there is none within the depth limit. */
  private boolean expandLayer(boolean stopAtGoal) {
    if (depth >= budget.maxDepth()) {
      return false;
    }
    int end = bounds[depth + 1];
    for (expanding = bounds[depth]; expanding < end; expanding++) {
      if (keepsParents) {
        tree.noteExpansion(table.size());
      }
      table.expand(expanding, recorder);
      if (stopAtGoal && firstGoal != NONE) {
        requireNoCosts(expanding + 1, end);
        break;
      }
      if (expanding % EXPANSIONS_PER_CHECK == 0) {
        reportStates();
      }
    }
    if (table.size() == end) {
      return false;
    }
    depth++;
    bounds = withRoomFor(bounds, depth + 1);
    bounds[depth + 1] = table.size();
    return true;
  }

  /**
   * A cheap move from the rest of the layer could beat the route found, so rules with costs must
   * not go unnoticed there.
   */
  private void requireNoCosts(int begin, int end) {
    for (int index = begin; index < end; index++) {
      rules.moves(table.state(index), (_, _) -> {});
      if (index % EXPANSIONS_PER_CHECK == 0) {
        budget.check();
      }
    }
  }

  private void record(int index) {
    if (index == recorded) {
      recorded++;
      if (seeksGoal && firstGoal == NONE && table.isGoal(index)) {
        firstGoal = index;
      }
    }
  }

  private void reportStates() {
    budget.spend(recorded - reported);
    reported = recorded;
  }

  private static int[] withRoomFor(int[] array, int index) {
    return index < array.length
        ? array
        : Arrays.copyOf(array, StateTables.doubled(array.length, Integer.BYTES));
  }

  private int depthAt(int index) {
    int position = Arrays.binarySearch(bounds, 0, depth + 1, index);
    return position >= 0 ? position : -position - 2;
  }

  private Route<S> routeToFirstGoal() {
    List<S> states = new ArrayList<>();
    for (int index = firstGoal; index != SearchTree.NO_PARENT; index = tree.parentOf(index)) {
      states.add(table.state(index));
    }
    Collections.reverse(states);
    return new StateChain<>(rules, states).route(budget);
  }

  /** Works back from the nearest goals, a layer at a time. */
  private BitSet statesOnShortestRoutes() {
    BitSet useful = new BitSet();
    nearestGoals().forEach(useful::set);
    for (int layer = depth - 1; layer >= 0; layer--) {
      int next = layer + 1;
      PackedMoves mark =
          (_, index) -> {
            if (isAt((int) index, next, useful)) {
              useful.set(expanding);
            }
          };
      for (expanding = bounds[layer]; expanding < bounds[next]; expanding++) {
        table.expand(expanding, mark);
        if (expanding % EXPANSIONS_PER_CHECK == 0) {
          budget.check();
        }
      }
    }
    return useful;
  }

  private boolean isAt(int index, int layer, BitSet among) {
    return index >= bounds[layer] && index < bounds[layer + 1] && among.get(index);
  }

  private IntStream nearestGoals() {
    return IntStream.range(firstGoal, table.size()).filter(table::isGoal);
  }
}
