package dev.breadth.graph;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Status;
import dev.breadth.domain.cost.CostSearch;
import dev.breadth.domain.graph.Adjacency;
import dev.breadth.domain.graph.ArcCosts;
import dev.breadth.domain.picture.GraphPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Sketch;
import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.domain.rules.Moves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.graph.search.GraphView;
import dev.breadth.graph.search.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A move follows an edge to a vertex that is not avoided, in the order of the graph's rows. */
final class GraphRules implements Rules<Integer> {
  final GraphView view;
  final int[] starts;
  final int[] targets;
  private final Optional<NoRoute> obstacle;

  /** The costs of the arcs, if the search goes by them. */
  private final Optional<ArcCosts> costs;

  GraphRules(GraphView view, int[] starts, int[] targets, Optional<ArcCosts> costs) {
    this.costs = costs;
    this.view = view;
    this.starts = open(view, starts);
    this.targets = Ints.sortedSet(open(view, targets));
    if (this.starts.length == 0 && starts.length > 0) {
      this.obstacle = Optional.of(NoRoute.START_BLOCKED);
    } else if (this.targets.length == 0 && targets.length > 0) {
      this.obstacle = Optional.of(NoRoute.TARGET_BLOCKED);
    } else {
      this.obstacle = Optional.empty();
    }
  }

  /** Those that are not avoided, each once, in the order given. */
  static int[] open(GraphView view, int[] vertices) {
    if (vertices.length == 1) { // Each of a million pairs comes this way.
      return view.avoids(vertices[0]) ? new int[0] : vertices.clone();
    }
    return Arrays.stream(vertices).filter(vertex -> !view.avoids(vertex)).distinct().toArray();
  }

  /** The picture of a search that has these rules. */
  static Picture picture(Sketch<Integer> sketch) {
    GraphRules rules = (GraphRules) sketch.rules();
    return GraphPicture.of(sketch, Ints.asList(rules.targets), rules.view.graph().isDirected());
  }

  /** Gives the answer of a search by cost its picture. */
  static Answer drawn(Answer answer, CostSearch<Integer> search, boolean seeksRoute) {
    GraphRules rules = (GraphRules) search.rules();
    boolean hasRoute = seeksRoute && answer.status() == Status.SOLVED;
    return answer.drawnAs(budget ->
        GraphPicture.ofCheapest(
            search, hasRoute, Ints.asList(rules.targets), rules.view.graph().isDirected(), budget));
  }

  @Override
  public List<Integer> starts() {
    return Ints.asList(starts);
  }

  @Override
  public void moves(Integer from, Moves<Integer> moves) {
    Adjacency out = view.out();
    for (int arc = out.offsets()[from]; arc < out.offsets()[from + 1]; arc++) {
      int to = out.targets()[arc];
      if (view.avoids(to)) {
        continue;
      }
      if (costs.isPresent()) {
        moves.add("", to, costs.get().units().get(arc));
      } else {
        moves.add("", to);
      }
    }
  }

  @Override
  public Optional<CostUnit> costUnit() {
    return costs.map(ArcCosts::unit);
  }

  @Override
  public boolean isGoal(Integer vertex) {
    return Arrays.binarySearch(targets, vertex) >= 0;
  }

  @Override
  public String name(Integer vertex) {
    return view.graph().names().name(vertex);
  }

  @Override
  public boolean hasLabels() {
    return false;
  }

  @Override
  public Optional<NoRoute> obstacle() {
    return obstacle;
  }

  /** Looks in the shorter of the two rows that would hold the edge. */
  @Override
  public boolean allows(Integer from, String label, Integer to) {
    return !view.avoids(to)
        && (view.out().degree(from) <= view.in().degree(to)
            ? rowHolds(view.out(), from, to)
            : rowHolds(view.in(), to, from));
  }

  private static boolean rowHolds(Adjacency rows, int vertex, int neighbor) {
    int[] neighbors = rows.targets();
    for (int arc = rows.offsets()[vertex], end = rows.offsets()[vertex + 1]; arc < end; arc++) {
      if (neighbors[arc] == neighbor) {
        return true;
      }
    }
    return false;
  }
}
