package dev.breadth.domain.search;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.route.Distances;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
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
final class FifoSearch<S> {
  private static final int NONE = -1;
  static final int EXPANSIONS_PER_CHECK = 64;

  private final Rules<S> rules;
  private final Budget budget;
  private final StateTable<S> table;
  private final IntConsumer recorder = this::record;
  private final SearchTree tree = new SearchTree();
  private int[] bounds = new int[16];
  private int depth;
  private int expanding = NONE;
  private int recorded;
  private int paidFor;
  private int firstGoal = NONE;
  private boolean seeksGoal;
  private boolean keepsParents;

  FifoSearch(Rules<S> rules, Budget budget) {
    this(rules, StateTable.of(rules), budget);
  }

  FifoSearch(Rules<S> rules, StateTable<S> table, Budget budget) {
    this.rules = rules;
    this.budget = budget;
    this.table = table;
  }

  Outcome<Long> steps() {
    return seek(() -> expandLayer(recorder, /* stopAtGoal= */ true), () -> (long) depth);
  }

  Outcome<Route<S>> path() {
    keepsParents = true;
    return seek(() -> expandLayer(recorder, /* stopAtGoal= */ true), this::routeToFirstGoal);
  }

  List<S> order() {
    exploreAll();
    return Views.of(table.size(), table::state);
  }

  List<Long> layers() {
    exploreAll();
    int[] ends = bounds; // So that the result does not hold on to the table.
    return Views.of(table.size() == 0 ? 0 : depth + 1, at -> (long) ends[at + 1] - ends[at]);
  }

  Distances<S> distances() {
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

  List<Visit<S>> tree() {
    keepsParents = true;
    return tree.visits(order());
  }

  Outcome<RouteCount> count() {
    Counter counter = new Counter();
    return seek(counter::expand, counter::total);
  }

  Outcome<Routes<S>> paths(int limit) {
    return seek(
        () -> expandLayer(recorder, /* stopAtGoal= */ false),
        () -> {
          BitSet useful = statesOnShortestRoutes();
          return ShortestRoutes.first(
              limit, rules, depth, budget, (state, at) -> isAt(table.find(state), at, useful));
        });
  }

  private <T> Outcome<T> seek(BooleanSupplier expandLayer, Supplier<T> result) {
    return Outcome.unless(
        rules.obstacle(),
        budget,
        () -> {
          seeksGoal = true;
          addStarts();
          while (firstGoal == NONE && expandLayer.getAsBoolean()) {}
          pay();
          return firstGoal == NONE
              ? Outcome.none(NoRoute.after(budget))
              : Outcome.found(result.get());
        });
  }

  private void exploreAll() {
    addStarts();
    while (expandLayer(recorder, /* stopAtGoal= */ false)) {}
    pay();
  }

  private void addStarts() {
    rules.starts().forEach(start -> record(table.add(start)));
    bounds[1] = table.size();
    pay();
  }

  /** Finds the next layer; false if there is none within the depth limit. */
  private boolean expandLayer(IntConsumer reached, boolean stopAtGoal) {
    if (depth >= budget.maxDepth()) {
      return false;
    }
    int end = bounds[depth + 1];
    for (expanding = bounds[depth]; expanding < end; expanding++) {
      if (keepsParents) {
        tree.noteExpansion(table.size());
      }
      table.expand(expanding, reached);
      if (stopAtGoal && firstGoal != NONE) {
        break;
      }
      if (expanding % EXPANSIONS_PER_CHECK == 0) {
        pay();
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

  private void record(int index) {
    if (index == recorded) {
      recorded++;
      if (seeksGoal && firstGoal == NONE && table.isGoal(index)) {
        firstGoal = index;
      }
    }
  }

  private void pay() {
    budget.spend(recorded - paidFor);
    paidFor = recorded;
  }

  private static int[] withRoomFor(int[] array, int index) {
    return index < array.length
        ? array
        : Arrays.copyOf(array, HashSlots.doubled(array.length, Integer.BYTES));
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
    return ShortestRoutes.through(rules, states);
  }

  /** Works back from the nearest goals, a layer at a time. */
  private BitSet statesOnShortestRoutes() {
    BitSet useful = new BitSet();
    nearestGoals().forEach(useful::set);
    for (int layer = depth - 1; layer >= 0; layer--) {
      int next = layer + 1;
      IntConsumer mark =
          index -> {
            if (isAt(index, next, useful)) {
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

  /** Carries the route counts from one layer to the next. */
  private final class Counter {
    private Tally current = new Tally();

    boolean expand() {
      int begin = bounds[depth];
      int end = bounds[depth + 1];
      Tally from = counts();
      Tally next = new Tally();
      current = next;
      return expandLayer(
          index -> {
            record(index);
            if (index >= end) {
              next.add(index - end, from, expanding - begin);
            }
          },
          /* stopAtGoal= */ false);
    }

    RouteCount total() {
      Tally counts = counts();
      BigInteger total =
          nearestGoals()
              .mapToObj(goal -> counts.get(goal - bounds[depth]))
              .reduce(BigInteger.ZERO, BigInteger::add);
      return new RouteCount(depth, total);
    }

    private Tally counts() {
      if (depth == 0) {
        IntStream.range(0, bounds[1]).forEach(current::addOne);
      }
      return current;
    }
  }
}
