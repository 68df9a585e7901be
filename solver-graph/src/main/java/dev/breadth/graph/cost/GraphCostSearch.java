package dev.breadth.graph.cost;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Rules;
import dev.breadth.graph.pairs.GraphIndex;
import dev.breadth.graph.search.GraphView;
import dev.breadth.kernel.cost.CostLabels;
import dev.breadth.kernel.cost.LabelingSearch;
import dev.breadth.kernel.hierarchy.Hierarchy;
import java.io.Reader;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** Gives each question about costs to the kernel that suits it. */
public final class GraphCostSearch extends LabelingSearch<Integer> {
  /**
   * A bounded search is tried by itself for this share of the vertices, before it pays for an array
   * of all of them.
   */
  private static final int SHARE_OF_SMALL_SEARCH = 256;

  private final GraphView view;
  private final Rules<Integer> rules;
  private final int[] starts;
  private final int[] targets;
  private final CostUnit unit;

  /** {@code rules} are those of the view, between these open starts and targets. */
  public GraphCostSearch(GraphView view, Rules<Integer> rules, int[] starts, int[] targets) {
    this.view = view;
    this.rules = rules;
    this.starts = starts;
    this.targets = targets;
    this.unit = view.out().costs().orElseThrow().unit();
  }

  /**
   * These kernels do not watch for overflow. A graph keeps decimals only as far as its sums fit, so
   * only huge whole costs are left out.
   */
  public static boolean accepts(Graph graph) {
    ArcCosts costs = graph.out().costs().orElseThrow();
    return costs.unit().decimals() > 0
        || costs.units().greatest() < costs.unit().most() / (graph.vertexCount() + 1L);
  }

  @Override
  public Rules<Integer> rules() {
    return rules;
  }

  private long bound(Budget budget) {
    return Math.min(unit.most() - 1, bound(unit, budget));
  }

  @Override
  protected Optional<BigDecimal> leastCost(Budget budget) {
    long bound = bound(budget);
    long best =
        GraphIndex.of(view, /* hasCosts= */ true)
            .distance(
                starts,
                targets,
                budget,
                own -> costs(own)::labelOf,
                () ->
                    BidirectionalDijkstra.between(
                            view,
                            starts,
                            targets,
                            bound,
                            /* labelsRoutes= */ false,
                            budget,
                            BidirectionalDijkstra::best)
                        .orElse(Hierarchy.FAR));
    return best <= bound ? Optional.of(unit.toCost(best)) : Optional.empty();
  }

  @Override
  protected <T> Optional<T> labelRoutes(Budget budget, Reader<Integer, T> reader) {
    long bound = bound(budget);
    return GraphIndex.of(view, /* hasCosts= */ true)
        .answer(
            starts,
            targets,
            budget,
            query ->
                Optional.of(query.labelRoutes(budget))
                    .filter(best -> best <= bound)
                    .map(best -> reader.read(labels(query::costFromStart), best)),
            () ->
                BidirectionalDijkstra.between(
                    view,
                    starts,
                    targets,
                    bound,
                    /* labelsRoutes= */ true,
                    budget,
                    search -> reader.read(labels(search::labelOf), search.best())));
  }

  @Override
  protected CostLabels<Integer> labelAll(Budget budget) {
    return labels(costs(budget)::labelOf);
  }

  @Override
  public Costs<Integer> distances(Budget budget) {
    return costs(budget);
  }

  private VertexCosts costs(Budget budget) {
    Optional<VertexCosts> few =
        budget.limits().maxCost().isEmpty()
            ? Optional.empty()
            : DijkstraFrontier.borrow(view.graph(), frontier -> costsOfFew(frontier, budget));
    return few.orElseGet(() ->
        new VertexCosts(
            unit, Optional.empty(), DeltaStepping.costs(view, starts, bound(budget), budget)));
  }

  private Optional<VertexCosts> costsOfFew(DijkstraFrontier frontier, Budget budget) {
    long bound = bound(budget);
    frontier.begin(starts, view.avoided());
    for (int steps = 0; frontier.waitingCount() > 0; steps++) {
      if (steps + frontier.waitingCount() > view.vertexBound() / SHARE_OF_SMALL_SEARCH) {
        return Optional.empty();
      }
      frontier.settleNext(view.out(), bound, (_, _) -> {});
    }
    int[] vertices = frontier.labeledVertices();
    budget.spend(vertices.length);
    return Optional.of(
        new VertexCosts(
            unit,
            Optional.of(vertices),
            Arrays.stream(vertices).mapToLong(frontier::labelOf).toArray()));
  }

  private CostLabels<Integer> labels(IntToLongFunction labelOfVertex) {
    return new CostLabels<>(
        new ArcRules(view, rules),
        unit,
        node -> labelOfVertex.applyAsLong((int) node),
        node -> (int) node);
  }
}
