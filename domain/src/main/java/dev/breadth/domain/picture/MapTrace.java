package dev.breadth.domain.picture;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.grid.Floor;
import dev.breadth.domain.grid.Terrain;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.search.Search;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.grid.FloodFill;
import dev.breadth.kernel.route.SearchTree;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;

/** A search across a map: its trace, and the cell of each visit. */
public final class MapTrace {
  private final Trace trace;
  private final IntUnaryOperator positions;

  private MapTrace(Trace trace, IntUnaryOperator positions) {
    this.trace = trace;
    this.positions = positions;
  }

  /** Spreads from the starts, which are positions, as far as {@code maxDepth}. */
  public static MapTrace over(
      Terrain terrain, int[] starts, long maxDepth, Function<Cell, String> names, Budget budget) {
    Floor floor = terrain.base();
    SearchTree tree = new SearchTree();
    IntList order =
        FloodFill.order(terrain, starts, budget.withMaxDepth(maxDepth), tree::noteExpansion);
    IntFunction<String> nameOfVisit = visit -> names.apply(floor.cell(order.get(visit)));
    return new MapTrace(
        new Trace(tree.parents(order.size()), nameOfVisit, /* isCutShort= */ false), order::get);
  }

  /** For states that hold more than a position, such as the keys found so far. */
  public static <S> MapTrace of(
      Search<S> search, long maxDepth, Function<S, Integer> position, Budget budget) {
    Sketch.Sample<S> whole = new Sketch<>(search, Optional.empty(), budget).whole(maxDepth);
    return new MapTrace(whole.trace(), visit -> position.apply(whole.visits().get(visit).state()));
  }

  /** Spreads cheapest first, over the states that have costs. */
  public static <S> MapTrace ofCosts(
      Costs<S> costs, ToIntFunction<S> position, Floor floor, Function<Cell, String> names) {
    IntList order = new IntList();
    IntList starts = new IntList();
    LongStream.Builder layerUnits = LongStream.builder();
    long[] last = {-1};
    costs.forEach((state, units) -> {
      if (units != last[0]) {
        last[0] = units;
        layerUnits.add(units);
        starts.add(order.size());
      }
      order.add(position.applyAsInt(state));
    });
    starts.add(order.size());
    long[] units = layerUnits.build().toArray();
    CostUnit unit = costs.unit();
    return new MapTrace(
        new Trace(
            new int[0],
            starts.toArray(),
            visit -> names.apply(floor.cell(order.get(visit))),
            layer -> unit.toCost(units[layer])),
        order::get);
  }

  Trace trace() {
    return trace;
  }

  /** The floor's index of a visit. */
  public int position(int visit) {
    return positions.applyAsInt(visit);
  }
}
