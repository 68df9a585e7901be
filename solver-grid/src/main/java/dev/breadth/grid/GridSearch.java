package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.failure.LimitException;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.MoveSet;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Views;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.search.Search;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import dev.breadth.kernel.route.ShortestPathDag;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * The questions about one set of starts and targets; see {@link Search} for the common ones.
 * Nothing is searched until one is asked, and each throws {@link LimitException} if its budget runs
 * out.
 *
 * <p>With breaks or keys, {@link #order}, {@link #layers}, {@link #distances} and {@link #tree}
 * throw {@link BadInputException}.
 */
public final class GridSearch {
  private final Navigator navigator;
  private final int[] starts;
  private final int[] targets;
  private final Search<Long> states;

  GridSearch(Navigator navigator, int[] starts, int[] targets) {
    this.navigator = navigator;
    this.starts = starts;
    this.targets = targets;
    this.states = navigator.searchBetween(starts, targets);
  }

  public Outcome<Long> steps(Budget budget) {
    return states.steps(budget);
  }

  public Outcome<Route<Cell>> path(Budget budget) {
    return states.path(budget).map(route -> route.map(navigator::cellOf));
  }

  public Outcome<Routes<Cell>> paths(int limit, Budget budget) {
    return states.paths(limit, budget).map(routes -> routes.map(navigator::cellOf));
  }

  public Outcome<RouteCount> count(Budget budget) {
    return states.count(budget);
  }

  public List<Cell> order(Budget budget) {
    navigator.requireCellStates("order");
    return Views.map(states.order(budget), navigator::cellOf);
  }

  public List<Long> layers(Budget budget) {
    navigator.requireCellStates("layers");
    return states.layers(budget);
  }

  public DistanceMap distances(Budget budget) {
    navigator.requireCellStates("distances");
    return new DistanceMap(navigator.terrain().base(), states.distances(budget));
  }

  /** A flow field: each cell's previous one is its next step towards the nearest start. */
  public List<Visit<Cell>> tree(Budget budget) {
    navigator.requireCellStates("distances");
    return Views.map(states.tree(budget), visit -> visit.map(navigator::cellOf));
  }

  /** The shortest routes that have the fewest turns. */
  public Outcome<Straightest> straightest(Budget budget) {
    if (states instanceof TiledSearch tiled) {
      return tiled.along(
          budget, dag -> straightestAmong(nodesOf(dag, budget), dag.steps(), budget));
    }
    return states
        .steps(budget)
        .map(
            steps ->
                straightestAmong(
                    Search.of(states.rules()).distances(budget.withMaxDepth(steps))::forEach,
                    steps.intValue(),
                    budget));
  }

  /** Lists each node with its depth, for any number of visitors. */
  private static Consumer<ObjIntConsumer<Long>> nodesOf(ShortestPathDag dag, Budget budget) {
    LongIndex nodes = new LongIndex(OptionalLong.empty());
    IntList depths = new IntList();
    ObjIntConsumer<Long> add =
        (node, depth) -> {
          if (nodes.add(node) == depths.size()) {
            depths.add(depth);
          }
        };
    dag.starts().forEach(start -> add.accept(start, 0));
    for (int at = 0; at < nodes.size() && depths.get(at) < dag.steps(); at++) {
      int depth = depths.get(at);
      dag.moves(nodes.get(at), depth, (label, to) -> add.accept(to, depth + 1));
      if (at % Nearest.POSITIONS_PER_CHECK == 0) {
        budget.check();
      }
    }
    return visitor -> {
      for (int at = 0; at < nodes.size(); at++) {
        visitor.accept(nodes.get(at), depths.get(at));
      }
    };
  }

  private Straightest straightestAmong(
      Consumer<ObjIntConsumer<Long>> reach, int steps, Budget budget) {
    PackedRules rules = (PackedRules) states.rules();
    MoveSet moves = navigator.terrain().mover().moves();
    return new Straightest(new FewestTurns(rules, moves, steps, reach, budget), rules, navigator);
  }

  /**
   * The search from these starts to the reachable cell that is nearest a target in rows plus
   * columns, the first visited on a tie. Targets on walls count too. Empty if no start is open, or
   * there is no target.
   */
  public Optional<GridSearch> closest(Budget budget) {
    if (targets.length == 0 || states.rules().starts().isEmpty()) {
      return Optional.empty();
    }
    Nearest nearest =
        new Nearest(ManhattanDistances.to(targets, navigator.terrain(), budget), budget);
    states
        .distances(budget)
        .forEach((state, depth) -> nearest.consider(navigator.positionOf(state)));
    // A route leads to the first visited of its targets, which settles the tie.
    Route<Long> route =
        navigator
            .searchBetween(starts, nearest.positions.build().toArray())
            .path(budget)
            .orElseThrow();
    int end = navigator.positionOf(route.states().get((int) route.steps()));
    return Optional.of(new GridSearch(navigator, starts, new int[] {end}));
  }

  int[] starts() {
    return starts;
  }

  int[] targets() {
    return targets;
  }

  /** The same search over packed states, which {@link Navigator#cellOf} reads. */
  Search<Long> states() {
    return states;
  }

  /** Collects the positions with the least gap. */
  private static final class Nearest {
    private static final int POSITIONS_PER_CHECK = 1 << 14;

    private final IntUnaryOperator gaps;
    private final Budget budget;
    private IntStream.Builder positions = IntStream.builder();
    private int leastGap = Integer.MAX_VALUE;
    private int considered;

    Nearest(IntUnaryOperator gaps, Budget budget) {
      this.gaps = gaps;
      this.budget = budget;
    }

    void consider(int position) {
      int gap = gaps.applyAsInt(position);
      if (gap < leastGap) {
        leastGap = gap;
        positions = IntStream.builder();
      }
      if (gap == leastGap) {
        positions.add(position);
      }
      if (++considered % POSITIONS_PER_CHECK == 0) {
        budget.check();
      }
    }
  }
}
