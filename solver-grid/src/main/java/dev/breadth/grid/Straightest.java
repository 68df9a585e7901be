package dev.breadth.grid;

import dev.breadth.domain.budget.Budget;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.cost.Costed;
import dev.breadth.domain.cost.Costs;
import dev.breadth.domain.grid.Cell;
import dev.breadth.domain.route.Outcome;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.RouteCount;
import dev.breadth.domain.route.Routes;
import dev.breadth.domain.route.Visit;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.search.Search;
import dev.breadth.kernel.collection.IntList;
import dev.breadth.kernel.collection.LongIndex;
import dev.breadth.kernel.cost.DijkstraSearch;
import dev.breadth.kernel.route.ShortestPathDag;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.ObjIntConsumer;

/**
 * The shortest routes, or with costs the cheapest, that have the fewest turns. A turn is a move
 * unlike the one before it.
 */
public final class Straightest {
  private final FewestTurns routes;
  private final LongFunction<Long> stateOfNode;
  private final BigDecimal cost;
  private final Navigator navigator;

  private Straightest(
      FewestTurns routes, LongFunction<Long> states, BigDecimal cost, Navigator navigator) {
    this.routes = routes;
    this.stateOfNode = node -> states.apply(routes.original(node));
    this.cost = cost;
    this.navigator = navigator;
  }

  static Outcome<Straightest> ofShortest(Search<Long> search, Navigator navigator, Budget budget) {
    PackedRules rules = (PackedRules) search.rules();
    Outcome<FewestTurns> found =
        search instanceof TiledSearch tiled
            ? tiled.along(
                budget, dag -> new FewestTurns(rules, dag.steps(), nodesOf(dag, budget), budget))
            : search.steps(budget).map(steps -> within(rules, steps, budget));
    return found.map(routes ->
        new Straightest(routes, state -> state, BigDecimal.valueOf(routes.steps()), navigator));
  }

  /** The cheapest routes with the fewest moves are the shortest ones over the tight moves. */
  static Outcome<Straightest> ofCheapest(Rules<Long> rules, Navigator navigator, Budget budget) {
    return new DijkstraSearch<>(rules)
        .tightRules(budget)
        .map(tight -> {
          FewestTurns routes = within(tight, Search.of(tight).steps(budget).orElseThrow(), budget);
          return new Straightest(
              routes,
              node -> (Long) tight.labels().states().apply(node),
              tight.labels().unit().toCost(tight.best()),
              navigator);
        });
  }

  private static FewestTurns within(PackedRules rules, long steps, Budget budget) {
    return new FewestTurns(
        rules,
        (int) steps,
        Search.of(rules).distances(budget.withMaxDepth(steps))::forEach,
        budget);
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
      dag.moves(nodes.get(at), depth, (_, to) -> add.accept(to, depth + 1));
      if (at % FewestTurns.NODES_PER_CHECK == 0) {
        budget.check();
      }
    }
    return visitor -> {
      for (int at = 0; at < nodes.size(); at++) {
        visitor.accept(nodes.get(at), depths.get(at));
      }
    };
  }

  public long steps() {
    return routes.steps();
  }

  public int turns() {
    return routes.turns();
  }

  /** The first of them in tie order. */
  public Route<Cell> path(Budget budget) {
    return firstRoute(budget).map(navigator::cellOf);
  }

  public Routes<Cell> paths(int limit, Budget budget) {
    return firstRoutes(limit, budget).map(navigator::cellOf);
  }

  public RouteCount count(Budget budget) {
    return routes.countRoutes(budget);
  }

  private Route<Long> firstRoute(Budget budget) {
    return routes.firstRoute(budget).map(stateOfNode::apply);
  }

  private Routes<Long> firstRoutes(int limit, Budget budget) {
    return routes.firstRoutes(limit, budget).map(stateOfNode::apply);
  }

  /** The search of the original rules that finds only these routes. */
  Search<Long> shortest(Rules<Long> rules) {
    return new Shortest(this, rules);
  }

  CostSearch<Long> cheapest(CostSearch<Long> original) {
    return new Cheapest(this, original);
  }

  private record Shortest(Straightest routes, Rules<Long> rules) implements Search<Long> {
    @Override
    public Outcome<Long> steps(Budget budget) {
      return Outcome.found(routes.steps());
    }

    @Override
    public Outcome<Route<Long>> path(Budget budget) {
      return Outcome.found(routes.firstRoute(budget));
    }

    @Override
    public Outcome<Routes<Long>> paths(int limit, Budget budget) {
      return Outcome.found(routes.firstRoutes(limit, budget));
    }

    @Override
    public Outcome<RouteCount> count(Budget budget) {
      return Outcome.found(routes.count(budget));
    }
  }

  private record Cheapest(Straightest routes, CostSearch<Long> original)
      implements CostSearch<Long> {
    @Override
    public Rules<Long> rules() {
      return original.rules();
    }

    @Override
    public Outcome<BigDecimal> cost(Budget budget) {
      return Outcome.found(routes.cost);
    }

    @Override
    public Outcome<Costed<Route<Long>>> path(Budget budget) {
      return Outcome.found(new Costed<>(routes.cost, routes.firstRoute(budget)));
    }

    @Override
    public Outcome<Costed<RouteCount>> count(Budget budget) {
      return Outcome.found(new Costed<>(routes.cost, routes.count(budget)));
    }

    @Override
    public Outcome<Costed<Routes<Long>>> paths(int limit, Budget budget) {
      return Outcome.found(new Costed<>(routes.cost, routes.firstRoutes(limit, budget)));
    }

    @Override
    public Costs<Long> distances(Budget budget) {
      return original.distances(budget);
    }

    @Override
    public List<Costed<Visit<Long>>> tree(Budget budget) {
      return original.tree(budget);
    }
  }
}
