package dev.breadth.graph.cycles;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.search.Search;
import dev.breadth.graph.components.SpanningForest;
import dev.breadth.graph.components.StrongComponents;
import dev.breadth.graph.search.GraphView;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;

/**
 * Finds a shortest cycle by general searches of {@link CycleRules}, in tie order. Each looks no
 * further than the best cycle so far, so all but the first few are small.
 */
public final class ShortestCycle {
  private static final Comparator<Costed<Route<Integer>>> SHORTER =
      Comparator.<Costed<Route<Integer>>, BigDecimal>comparing(Costed::cost)
          .thenComparingLong(cycle -> cycle.value().steps());

  private final GraphView view;
  private final Budget budget;
  private Optional<Costed<Route<Integer>>> best = Optional.empty();

  private ShortestCycle(GraphView view, Budget budget) {
    this.view = view;
    this.budget = budget;
  }

  /** The first shortest cycle through any of these vertices, none of which is avoided. */
  public static Optional<Costed<Route<Integer>>> through(
      GraphView view, int[] vertices, Budget budget) {
    ShortestCycle search = new ShortestCycle(view, budget);
    // With many to try, those that lie on no cycle would each search all that they reach.
    IntPredicate mayBeOnCycle =
        vertices.length > 1 && view.graph().isDirected()
            ? onDirectedCycles(view, budget)::get
            : _ -> true;
    Arrays.stream(vertices).filter(mayBeOnCycle).forEach(search::tryVertex);
    return search.best;
  }

  /** A vertex that lies on a cycle, if there is one. */
  public static OptionalInt anyVertex(GraphView view, Budget budget) {
    return view.graph().isDirected()
        ? onDirectedCycles(view, budget).stream().findFirst()
        : new SpanningForest(view, budget).onCycle();
  }

  private static BitSet onDirectedCycles(GraphView view, Budget budget) {
    BitSet vertices = new BitSet();
    for (int[] component : StrongComponents.sinksFirst(view, view.avoidedBits(), budget)) {
      if (component.length > 1) {
        Arrays.stream(component).forEach(vertices::set);
      }
    }
    return vertices;
  }

  private void tryVertex(int vertex) {
    if (view.graph().isDirected()) {
      tryRules(new CycleRules(view, vertex, OptionalInt.empty()));
      return;
    }
    // A cycle that leaves by the last arc has been found the other way round.
    for (int arc = view.out().offsets()[vertex];
        arc < view.out().offsets()[vertex + 1] - 1;
        arc++) {
      tryRules(new CycleRules(view, vertex, OptionalInt.of(arc)));
    }
  }

  private void tryRules(CycleRules rules) {
    Outcome<Costed<Route<Integer>>> outcome =
        view.graph().hasCosts()
            ? Search.cheapest(rules)
                .path(best.map(cycle -> budget.withMaxCost(cycle.cost())).orElse(budget))
            : Search.of(rules)
                .path(
                    best.map(cycle -> budget.withMaxDepth(cycle.value().steps() - 1))
                        .orElse(budget))
                .map(route -> new Costed<>(BigDecimal.valueOf(route.steps()), route));
    if (outcome.isFound()
        && (best.isEmpty() || SHORTER.compare(outcome.orElseThrow(), best.get()) < 0)) {
      best = Optional.of(outcome.orElseThrow().map(route -> route.map(rules::vertexOf)));
    }
  }
}
